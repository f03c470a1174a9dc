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
    <message>
        <source>Tea Trolley</source>
        <translation>Carrinho de chá</translation>
    </message>
    <message>
        <source>Sugar Rush</source>
        <translation>Doce loucura</translation>
    </message>
    <message>
        <source>Dumb Waiter</source>
        <translation>Sobe e desce</translation>
    </message>
    <message>
        <source>Biscuit Factory</source>
        <translation>Biscoitaria</translation>
    </message>
    <message>
        <source>Rolling Pins</source>
        <translation>Rolos de massa</translation>
    </message>
    <message>
        <source>Daisy Chain</source>
        <translation>Bem-me-quer</translation>
    </message>
    <message>
        <source>Fairy Ring</source>
        <translation>Roda de fadas</translation>
    </message>
    <message>
        <source>Flower Bed</source>
        <translation>Canteiro</translation>
    </message>
    <message>
        <source>Lawn Sprinkler</source>
        <translation>Chuva no jardim</translation>
    </message>
    <message>
        <source>Crop Circles</source>
        <translation>Sinais no campo</translation>
    </message>
    <message>
        <source>Plughole</source>
        <translation>Olha o ralo</translation>
    </message>
    <message>
        <source>Lost Property</source>
        <translation>Achados e perdidos</translation>
    </message>
    <message>
        <source>U-Bend</source>
        <translation>Sifão</translation>
    </message>
    <message>
        <source>Sluice Gates</source>
        <translation>Comportas</translation>
    </message>
    <message>
        <source>Back to Front</source>
        <translation>Do avesso</translation>
    </message>
    <message>
        <source>Mothballs</source>
        <translation>Naftalina</translation>
    </message>
    <message>
        <source>Beetle Drive</source>
        <translation>Besourada</translation>
    </message>
    <message>
        <source>Cobweb Corner</source>
        <translation>Canto das teias</translation>
    </message>
    <message>
        <source>Grandfather Clock</source>
        <translation>Relógio do vovô</translation>
    </message>
    <message>
        <source>The Toy Chest</source>
        <translation>Baú de brinquedos</translation>
    </message>
    <message>
        <source>Doorbell</source>
        <translation>Campainha</translation>
    </message>
    <message>
        <source>Bank Job</source>
        <translation>Assalto ao banco</translation>
    </message>
    <message>
        <source>Demolition Day</source>
        <translation>Dia de demolição</translation>
    </message>
    <message>
        <source>Rush Hour</source>
        <translation>Hora do rush</translation>
    </message>
    <message>
        <source>Power Station</source>
        <translation>Usina elétrica</translation>
    </message>
    <message>
        <source>Solar Breeze</source>
        <translation>Brisa solar</translation>
    </message>
    <message>
        <source>Comet Tail</source>
        <translation>Cauda de cometa</translation>
    </message>
    <message>
        <source>Crosswinds</source>
        <translation>Ventos cruzados</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturno</translation>
    </message>
    <message>
        <source>Black Hole</source>
        <translation>Buraco negro</translation>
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
    <message>
        <source>Collect %L1 different stories in the scrapbook.</source>
        <translation>Junte %L1 histórias diferentes no livro de histórias.</translation>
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
    <message>
        <source>Repeats pay less. Try something else for a while.</source>
        <translation>Repetir paga menos. Tente outra coisa por um tempo.</translation>
    </message>
    <message>
        <source>Prizes are limited to %1 a minute.</source>
        <translation>O limite de prêmios é %1 por minuto.</translation>
    </message>
    <message>
        <source>Home-made levels pay nothing.</source>
        <translation>Fases caseiras não pagam nada.</translation>
    </message>
</context>
<context>
    <name>ratcade::GameTabs</name>
    <message>
        <source>Games</source>
        <comment>the three tabs</comment>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>A find for the cage: %1</source>
        <translation>Um achado para a gaiola: %1</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Tem surpresa esperando!</translation>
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
    <message>
        <source>The buttons beside the cage open up one by one, and none of them takes a day. A surprise waits there on every real day that you come.</source>
        <translation>Os botões ao lado da gaiola se abrem um a um, e nenhum gasta um dia. Há uma surpresa ali a cada dia de verdade em que você vier.</translation>
    </message>
    <message>
        <source>With several rats, click one to care for it. A meal is for all of them, and a game cheers the others a little too. A rat whose health runs out then leaves for another home.</source>
        <translation>Com vários ratos, clique em um para cuidar dele. A comida é para todos, e brincar alegra um pouco os outros. Quem ficar sem saúde vai para outro lar.</translation>
    </message>
    <message>
        <source>The world map leads through sixty levels. Each has three stars, and stars open its side paths. Beside the map are runs with upgrades, bonus games, more players and the controls.</source>
        <translation>O mapa do mundo passa por sessenta fases. Cada uma tem três estrelas, e as estrelas abrem os caminhos laterais. Ao lado do mapa há jornadas com melhorias, jogos bônus, mais jogadores e os controles.</translation>
    </message>
    <message>
        <source>Before a launch, the wheel aims the ball. Hold the middle button to speed the game up.</source>
        <translation>Antes de lançar, a roda do mouse mira a bola. Segure o botão do meio para acelerar o jogo.</translation>
    </message>
    <message>
        <source>Your opponent always chooses before you do, and sees only the games that are over. The computer throws at random, eleven characters have a habit to find, and the Mind Reader finds yours.</source>
        <translation>Seu rival sempre escolhe antes de você e só vê as rodadas que já acabaram. O computador joga ao acaso, onze personagens têm uma mania a descobrir, e a Vidente descobre as suas.</translation>
    </message>
    <message>
        <source>Climb the ladder to win trophies for the cage. Name a habit after you have used it, and it goes in your notebook.</source>
        <translation>Suba a escada e ganhe troféus para a gaiola. Aproveite uma mania, diga qual é, e ela vai para o seu caderno.</translation>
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
    <message>
        <source>Model-translated from English</source>
        <extracomment>A note under the list of languages: the translations were made by a language model, and not by people.</extracomment>
        <translation>Traduzido do inglês por um modelo de IA</translation>
    </message>
</context>
<context>
    <name>ratcade::PageRail</name>
    <message>
        <source>This is new!</source>
        <translation>Isto é novo!</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>It shows more ways to play, and has room for about ten letters.</extracomment>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Show every way to play</source>
        <translation>Mostrar todos os modos de jogar</translation>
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
    <message>
        <source>The album is full (limit: %L1), so no photo was taken. Remove one to make room.</source>
        <translation>O álbum está cheio (limite: %L1), então a foto não foi tirada. Apague uma para abrir espaço.</translation>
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
        <source>The bonus game is over.</source>
        <translation>O jogo bônus acabou.</translation>
    </message>
    <message>
        <source>%1, it is your turn!</source>
        <translation>%1, é a sua vez!</translation>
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
    <message>
        <source>Round</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Hits left</source>
        <translation>Batidas</translation>
    </message>
    <message>
        <source>Time star: %L1 s left</source>
        <translation>Estrela de tempo: %L1 s</translation>
    </message>
    <message>
        <source>Too late for the time star</source>
        <translation>Sem estrela de tempo</translation>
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
        <source>Continue: %1</source>
        <translation>Continuar: %1</translation>
    </message>
    <message>
        <source>It is a draw!</source>
        <translation>Deu empate!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player and a score.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Pause to skip, at the cost of stars and bonus.</source>
        <translation>Pause para pular, sem estrelas nem bônus.</translation>
    </message>
    <message>
        <source>A new way to play waits beside the map.</source>
        <translation>Há um novo modo de jogar ao lado do mapa.</translation>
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
    <message>
        <source>Assist</source>
        <translation>Com ajuda</translation>
    </message>
    <message>
        <source>A very slow ball, a wide paddle, and no turn is ever lost.</source>
        <translation>Bola bem lenta, raquete larga e nenhuma vida perdida.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::BonusPage</name>
    <message>
        <source>Play one after every fourth level of a pack</source>
        <translation>Jogar um a cada quatro fases de um pacote</translation>
    </message>
    <message>
        <source>These games are for points, and pay no money.</source>
        <translation>Estes jogos valem pontos, mas não dão dinheiro.</translation>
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
        <source>Get ready!</source>
        <translation>Prepare-se!</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Combo ×%L1</translation>
    </message>
    <message>
        <source>Click or press %1 to launch the ball.</source>
        <translation>Clique ou aperte %1 para lançar a bola.</translation>
    </message>
    <message>
        <source>Click or press %1 to go on.</source>
        <translation>Clique ou aperte %1 para continuar.</translation>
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
    <name>ratcade::breakout::ControlsPage</name>
    <message>
        <source>Press the new key, or Esc.</source>
        <translation>Aperte a nova tecla ou Esc.</translation>
    </message>
    <message>
        <source>Click a command to change its key.</source>
        <translation>Clique em um comando para mudar a tecla.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A command and its key.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mouse speed (%)</source>
        <translation>Veloc. do mouse (%)</translation>
    </message>
    <message>
        <source>Hold the pointer</source>
        <translation>Prender o cursor</translation>
    </message>
    <message>
        <source>It stays on the field until you pause.</source>
        <translation>Ele fica no campo até você pausar.</translation>
    </message>
    <message>
        <source>Sound cues</source>
        <translation>Dicas sonoras</translation>
    </message>
    <message>
        <source>A low tone means that the ball is to your left, and a high one to your right.</source>
        <translation>Um som grave indica que a bola está à sua esquerda; um agudo, à direita.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Redefinir</translation>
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
        <source>Arcade levels…</source>
        <translation>Fliperama…</translation>
    </message>
    <message>
        <source>Pause to use the other buttons.</source>
        <translation>Pause para usar os outros.</translation>
    </message>
    <message>
        <source>Esc or a right click pauses too.</source>
        <translation>Esc ou o botão direito também pausam.</translation>
    </message>
    <message>
        <source>World map</source>
        <translation>Mapa do mundo</translation>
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
    <name>ratcade::breakout::Lobby</name>
    <message>
        <source>Map</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Jornadas</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pacotes</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bônus</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>A pack, and the level that the game in it has reached.</extracomment>
        <translation>%1: %2.</translation>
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
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Go on with your game, or start anew?</source>
        <translation>Continuar seu jogo ou começar outro?</translation>
    </message>
    <message>
        <source>If you start anew, its score counts as it stands.</source>
        <translation>Se começar outro, valem os pontos feitos até aqui.</translation>
    </message>
    <message>
        <source>They also appear one by one as you clear levels on the map.</source>
        <translation>Eles também aparecem um a um quando você conclui fases do mapa.</translation>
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
        <translation>Continuar: %1</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::MapPage</name>
    <message>
        <source>%1 · Stars: %L2 of %L3</source>
        <extracomment>A world&apos;s name, the stars that were won in it, and all that it has.</extracomment>
        <translation>%1 · Estrelas: %L2 de %L3</translation>
    </message>
    <message>
        <source>Earlier world</source>
        <translation>Mundo anterior</translation>
    </message>
    <message>
        <source>Next world</source>
        <translation>Próximo mundo</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Play this level</source>
        <translation>Jogar esta fase</translation>
    </message>
    <message>
        <source>Stars needed: %L1</source>
        <translation>Estrelas exigidas: %L1</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Ainda bloqueada</translation>
    </message>
    <message>
        <source>Star won</source>
        <translation>Estrela ganha</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ModeWords</name>
    <message>
        <source>Long Paddle</source>
        <translation>Raquetona</translation>
    </message>
    <message>
        <source>The paddle is a fifth wider.</source>
        <translation>A raquete fica 20% maior.</translation>
    </message>
    <message>
        <source>Big Ball</source>
        <translation>Bolão</translation>
    </message>
    <message>
        <source>Balls are half as large again.</source>
        <translation>As bolas ficam 50% maiores.</translation>
    </message>
    <message>
        <source>Feather</source>
        <translation>Pena</translation>
    </message>
    <message>
        <source>Balls fly a tenth slower.</source>
        <translation>Bolas 10% mais lentas.</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Martelo</translation>
    </message>
    <message>
        <source>Every hit counts once more.</source>
        <translation>Cada batida vale uma a mais.</translation>
    </message>
    <message>
        <source>Lodestone</source>
        <translation>Magnetita</translation>
    </message>
    <message>
        <source>Good drops drift to the paddle.</source>
        <translation>Os itens bons vêm até a raquete.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>Bigodes</translation>
    </message>
    <message>
        <source>Rising balls curve toward the bricks.</source>
        <translation>Ao subir, as bolas buscam os blocos.</translation>
    </message>
    <message>
        <source>Spare Turns</source>
        <translation>Mais vidas</translation>
    </message>
    <message>
        <source>You get two more turns.</source>
        <translation>Você ganha mais duas vidas.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Ampulheta</translation>
    </message>
    <message>
        <source>Good effects last twice as long.</source>
        <translation>Efeitos bons duram o dobro.</translation>
    </message>
    <message>
        <source>Alchemy</source>
        <translation>Alquimia</translation>
    </message>
    <message>
        <source>Bad drops turn into good ones.</source>
        <translation>Itens ruins viram bons.</translation>
    </message>
    <message>
        <source>Greed</source>
        <translation>Ganância</translation>
    </message>
    <message>
        <source>You score 30% more.</source>
        <translation>Você faz 30% mais pontos.</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Embalo</translation>
    </message>
    <message>
        <source>A combo goes on past the paddle.</source>
        <translation>A raquete não corta o combo.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Dupla</translation>
    </message>
    <message>
        <source>Every turn begins with another ball.</source>
        <translation>Cada vida começa com uma bola a mais.</translation>
    </message>
    <message>
        <source>Safety Net</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>It saves one ball in each level.</source>
        <translation>Salva uma bola por fase.</translation>
    </message>
    <message>
        <source>Sapper</source>
        <translation>Dinamite</translation>
    </message>
    <message>
        <source>Three bricks of each level become bombs.</source>
        <translation>Três blocos por fase viram bombas.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Ferrugem</translation>
    </message>
    <message>
        <source>Tough bricks begin with a crack.</source>
        <translation>Blocos duros já vêm rachados.</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>Zarabatana</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Rajada</translation>
    </message>
    <message>
        <source>Cloner</source>
        <translation>Clonador</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>Sweet Spot</source>
        <translation>Na mosca</translation>
    </message>
    <message>
        <source>Sharp Edge</source>
        <translation>Gume</translation>
    </message>
    <message>
        <source>Popcorn</source>
        <translation>Pipoca</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Fósforos</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Raio</translation>
    </message>
    <message>
        <source>Scythe</source>
        <translation>Foice</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Trevo</translation>
    </message>
    <message>
        <source>Splinter</source>
        <translation>Lasca</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Cofrinho</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Broca</translation>
    </message>
    <message>
        <source>Dye</source>
        <translation>Tinta</translation>
    </message>
    <message>
        <source>Frenzy</source>
        <translation>Frenesi</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Pula-pula</translation>
    </message>
    <message>
        <source>Meteor</source>
        <translation>Meteoro</translation>
    </message>
    <message>
        <source>Hall of Mirrors</source>
        <translation>Espelhos</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Choque</translation>
    </message>
    <message>
        <source>Harpoon</source>
        <translation>Arpão</translation>
    </message>
    <message>
        <source>Fireworks</source>
        <translation>Fogos</translation>
    </message>
    <message>
        <source>Snack</source>
        <translation>Lanche</translation>
    </message>
    <message>
        <source>Revenge</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Phoenix</source>
        <translation>Fênix</translation>
    </message>
    <message>
        <source>Rat Pack</source>
        <translation>Rataria</translation>
    </message>
    <message>
        <source>Quake</source>
        <translation>Tremor</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>Presente</translation>
    </message>
    <message>
        <source>Fires a shot.</source>
        <translation>Dá um tiro.</translation>
    </message>
    <message>
        <source>Fires five shots.</source>
        <translation>Dá cinco tiros.</translation>
    </message>
    <message>
        <source>Adds a ball.</source>
        <translation>Dá uma bola.</translation>
    </message>
    <message>
        <source>A brick becomes a ball.</source>
        <translation>Um bloco vira bola.</translation>
    </message>
    <message>
        <source>Splits the balls.</source>
        <translation>Divide as bolas.</translation>
    </message>
    <message>
        <source>Clears a column.</source>
        <translation>Limpa uma coluna.</translation>
    </message>
    <message>
        <source>Clears a row.</source>
        <translation>Limpa uma linha.</translation>
    </message>
    <message>
        <source>Balls pierce.</source>
        <translation>Bolas perfuram.</translation>
    </message>
    <message>
        <source>Balls explode.</source>
        <translation>Bolas explodem.</translation>
    </message>
    <message>
        <source>The paddle shoots.</source>
        <translation>A raquete atira.</translation>
    </message>
    <message>
        <source>Puts up a floor.</source>
        <translation>Cria um piso.</translation>
    </message>
    <message>
        <source>Widens the paddle.</source>
        <translation>Alarga a raquete.</translation>
    </message>
    <message>
        <source>Sets off a blast.</source>
        <translation>Causa explosão.</translation>
    </message>
    <message>
        <source>Starts a fire.</source>
        <translation>Põe fogo.</translation>
    </message>
    <message>
        <source>Blasts the top.</source>
        <translation>Explode o topo.</translation>
    </message>
    <message>
        <source>Blasts any brick.</source>
        <translation>Explode um bloco.</translation>
    </message>
    <message>
        <source>Sets off three blasts.</source>
        <translation>Causa três explosões.</translation>
    </message>
    <message>
        <source>Strikes any brick.</source>
        <translation>Atinge um bloco.</translation>
    </message>
    <message>
        <source>Breaks four of a kind.</source>
        <translation>Quebra quatro iguais.</translation>
    </message>
    <message>
        <source>Breaks a neighbour.</source>
        <translation>Quebra um vizinho.</translation>
    </message>
    <message>
        <source>Gnaws the lowest brick.</source>
        <translation>Rói o bloco mais baixo.</translation>
    </message>
    <message>
        <source>Shakes every column.</source>
        <translation>Sacode as colunas.</translation>
    </message>
    <message>
        <source>Gives a good drop.</source>
        <translation>Dá um item bom.</translation>
    </message>
    <message>
        <source>Drops points.</source>
        <translation>Solta pontos.</translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln return(s).</source>
        <translation>
            <numerusform>A cada %Ln rebatida.</numerusform>
            <numerusform>A cada %Ln rebatidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln central return(s).</source>
        <translation>
            <numerusform>A cada %Ln rebatida no centro.</numerusform>
            <numerusform>A cada %Ln rebatidas no centro.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln off-centre return(s).</source>
        <translation>
            <numerusform>A cada %Ln rebatida na ponta.</numerusform>
            <numerusform>A cada %Ln rebatidas na ponta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s).</source>
        <translation>
            <numerusform>A cada %Ln bloco.</numerusform>
            <numerusform>A cada %Ln blocos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln brick(s) of a combo.</source>
        <translation>
            <numerusform>A cada %Ln bloco do combo.</numerusform>
            <numerusform>A cada %Ln blocos do combo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on the ceiling.</source>
        <translation>
            <numerusform>A cada %Ln batida no teto.</numerusform>
            <numerusform>A cada %Ln batidas no teto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln hit(s) on a side.</source>
        <translation>
            <numerusform>A cada %Ln batida na lateral.</numerusform>
            <numerusform>A cada %Ln batidas na lateral.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln drop(s) caught.</source>
        <translation>
            <numerusform>A cada %Ln item pego.</numerusform>
            <numerusform>A cada %Ln itens pegos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln lost ball(s).</source>
        <translation>
            <numerusform>A cada %Ln bola perdida.</numerusform>
            <numerusform>A cada %Ln bolas perdidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every %Ln second(s).</source>
        <translation>
            <numerusform>A cada %Ln segundo.</numerusform>
            <numerusform>A cada %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Midnight Run</source>
        <translation>Jornada noturna</translation>
    </message>
    <message>
        <source>Seven new levels, with an upgrade after each.</source>
        <translation>Sete fases novas, com uma melhoria após cada.</translation>
    </message>
    <message>
        <source>Daily Run</source>
        <translation>Jornada do dia</translation>
    </message>
    <message>
        <source>The same run for everyone today.</source>
        <translation>Hoje, a mesma para todos.</translation>
    </message>
    <message>
        <source>Endless Run</source>
        <translation>Jornada sem fim</translation>
    </message>
    <message>
        <source>How deep can you go?</source>
        <translation>Até onde você vai?</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Sorteio</translation>
    </message>
    <message>
        <source>Levels from all your installed packs.</source>
        <translation>Fases de todos os seus pacotes.</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>One player.</source>
        <translation>Um jogador.</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Revezando</translation>
    </message>
    <message>
        <source>A lost ball passes the paddle on.</source>
        <translation>Perdeu a bola, passa a vez.</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Juntos</translation>
    </message>
    <message>
        <source>One has the mouse, and one the keys.</source>
        <translation>Um no mouse, outro no teclado.</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lançar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Aim left</source>
        <translation>Mirar à esq.</translation>
    </message>
    <message>
        <source>Aim right</source>
        <translation>Mirar à dir.</translation>
    </message>
    <message>
        <source>Speed up</source>
        <translation>Acelerar</translation>
    </message>
    <message>
        <source>Call back</source>
        <translation>Recolher</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Player %L1</source>
        <translation>Jogador %L1</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Fase %L1</translation>
    </message>
    <message>
        <source>World %L1, level %L2</source>
        <translation>Mundo %L1, fase %L2</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PackBrowser</name>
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
        <translation>Iniciados</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>Por título</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Menores</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Maiores</translation>
    </message>
    <message>
        <source>Furthest</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Click to list other packs.</source>
        <translation>Clique para listar outros pacotes.</translation>
    </message>
    <message>
        <source>Click to sort in another way.</source>
        <translation>Clique para mudar a ordem.</translation>
    </message>
    <message>
        <source>No pack matches.</source>
        <translation>Nenhum pacote encontrado.</translation>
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
        <translation>Instalar pacote</translation>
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
    <message>
        <source>The pack could not be installed (%1).</source>
        <translation>Não foi possível instalar o pacote (%1).</translation>
    </message>
    <message>
        <source>A level can hold at most %L1 parts, and one boss.</source>
        <translation>Uma fase pode ter no máximo %L1 peças e um chefão.</translation>
    </message>
    <message>
        <source>The brick “%1” cannot move.</source>
        <translation>O bloco “%1” não pode se mover.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PartWords</name>
    <message>
        <source>Shuttle</source>
        <translation>Vaivém</translation>
    </message>
    <message>
        <source>A brick that travels to and fro.</source>
        <translation>Um bloco que vai e volta.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anel</translation>
    </message>
    <message>
        <source>Bricks that circle around a point.</source>
        <translation>Blocos que giram em torno de um ponto.</translation>
    </message>
    <message>
        <source>Moth</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>It flutters about, and sends the ball anywhere.</source>
        <translation>Esvoaça e manda a bola para qualquer lado.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Besouro</translation>
    </message>
    <message>
        <source>It takes three hits, and leaves a good drop.</source>
        <translation>Cai com três batidas e deixa um item bom.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Aranha</translation>
    </message>
    <message>
        <source>Its webs hold the paddle for a moment.</source>
        <translation>Suas teias prendem a raquete por um instante.</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>A ball that goes into one mouth comes out of the other.</source>
        <translation>A bola entra por uma boca e sai pela outra.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Botão</translation>
    </message>
    <message>
        <source>Hit it to remove the bricks at the end of its wire.</source>
        <translation>Acerte-o para remover os blocos na ponta do fio.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vento</translation>
    </message>
    <message>
        <source>It blows balls and drops sideways.</source>
        <translation>Sopra bolas e itens para o lado.</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Queijo</translation>
    </message>
    <message>
        <source>Touch it with the ball to win a star.</source>
        <translation>Toque nele com a bola para ganhar uma estrela.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Chefão</translation>
    </message>
    <message>
        <source>Beat it to clear the level. It flashes before it attacks.</source>
        <translation>Derrote-o para passar de fase. Ele pisca antes de atacar.</translation>
    </message>
    <message>
        <source>The Toaster</source>
        <translation>Dona Torradeira</translation>
    </message>
    <message>
        <source>Keep out from under the toast.</source>
        <translation>Não fique embaixo das torradas.</translation>
    </message>
    <message>
        <source>The Wasp Queen</source>
        <translation>Vespa Rainha</translation>
    </message>
    <message>
        <source>Her stings fly at where you are.</source>
        <translation>Os ferrões dela voam para onde você está.</translation>
    </message>
    <message>
        <source>The Drain Croc</source>
        <translation>Jacaré do Ralo</translation>
    </message>
    <message>
        <source>It dives, and comes up somewhere else.</source>
        <translation>Mergulha e surge em outro lugar.</translation>
    </message>
    <message>
        <source>The Attic Widow</source>
        <translation>Viúva do Sótão</translation>
    </message>
    <message>
        <source>She lets herself down on her thread.</source>
        <translation>Ela desce pelo próprio fio.</translation>
    </message>
    <message>
        <source>The Clockwork Cat</source>
        <translation>Gato de Corda</translation>
    </message>
    <message>
        <source>Hit the switches to lower its shield.</source>
        <translation>Acerte os botões para baixar o escudo dele.</translation>
    </message>
    <message>
        <source>The Cheese Snatcher</source>
        <translation>Papa-Queijo</translation>
    </message>
    <message>
        <source>It turns the wind against you.</source>
        <translation>Ele vira o vento contra você.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a part, and a sentence on what it does.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Jumping Jack</source>
        <translation>Saltitante</translation>
    </message>
    <message>
        <source>Hit the brick before the time runs out.</source>
        <translation>Acerte o bloco antes que o tempo acabe.</translation>
    </message>
    <message>
        <source>Outbreak</source>
        <translation>Infestação</translation>
    </message>
    <message>
        <source>Never let ten bricks stand at once.</source>
        <translation>Nunca deixe juntar dez blocos.</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Barreira</translation>
    </message>
    <message>
        <source>Break through to the top before the wall comes down.</source>
        <translation>Abra caminho até o topo antes que o muro desça.</translation>
    </message>
    <message>
        <source>Sitting Ducks</source>
        <translation>Tiro ao alvo</translation>
    </message>
    <message>
        <source>Return the ball on to the yellow target.</source>
        <translation>Rebata a bola no alvo amarelo.</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>Caçador</translation>
    </message>
    <message>
        <source>Hit the arrows to steer the green brick on to the yellow one.</source>
        <translation>Acerte as setas para levar o bloco verde até o amarelo.</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Defensor</translation>
    </message>
    <message>
        <source>Break the invaders before they land.</source>
        <translation>Quebre os invasores antes que pousem.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::PlayersPage</name>
    <message>
        <source>One player fewer</source>
        <translation>Um jogador a menos</translation>
    </message>
    <message>
        <source>One player more</source>
        <translation>Um jogador a mais</translation>
    </message>
    <message>
        <source>One to four can play.</source>
        <translation>De um a quatro jogadores.</translation>
    </message>
    <message>
        <source>Your rat rides along, and brings a perk: %1.</source>
        <translation>Seu rato vai junto e traz uma vantagem: %1.</translation>
    </message>
    <message>
        <source>Adopt a rat, and it will ride along and bring a perk.</source>
        <translation>Adote um rato: ele vai junto e traz uma vantagem.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::ResultCard</name>
    <message>
        <source>Play again</source>
        <translation>De novo</translation>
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
        <translation>Concluído!</translation>
    </message>
    <message>
        <source>No packs are installed.</source>
        <translation>Nenhum pacote instalado.</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>Earlier runs</source>
        <translation>Jornadas anteriores</translation>
    </message>
    <message>
        <source>Your runs will be listed here.</source>
        <translation>Suas jornadas vão aparecer aqui.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Continuar: %1</translation>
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
    <name>ratcade::breakout::ScoresPage</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Top ten</source>
        <translation>Top 10</translation>
    </message>
    <message>
        <source>No high scores at this difficulty yet.</source>
        <translation>Ainda não há recordes nesta dificuldade.</translation>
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
    <name>ratcade::breakout::TallyPainter</name>
    <message>
        <source>Bricks: %L1 · Time: %L2 s · Won: %3</source>
        <translation>Blocos: %L1 · Tempo: %L2 s · Prêmio: %3</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Conclua</translation>
    </message>
    <message>
        <source>Within %L1 s</source>
        <translation>Em até %L1 s</translation>
    </message>
    <message>
        <source>Find the cheese</source>
        <translation>Ache o queijo</translation>
    </message>
    <message>
        <source>Level cleared!</source>
        <translation>Fase concluída!</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::UpgradeCard</name>
    <message>
        <source>Choose an upgrade</source>
        <translation>Escolha uma melhoria</translation>
    </message>
    <message>
        <source>It stacks with yours.</source>
        <translation>Soma-se à sua.</translation>
    </message>
</context>
<context>
    <name>ratcade::breakout::WorldBoard</name>
    <message>
        <source>Stars: %L1 of %L2</source>
        <translation>Estrelas: %L1 de %L2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Ainda bloqueada</translation>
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
    <message>
        <source>Parts</source>
        <translation>Peças</translation>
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
        <source>A smaller grid would cut off bricks, drops or parts. Erase those first.</source>
        <translation>Uma grade menor cortaria blocos, itens ou peças. Apague-os primeiro.</translation>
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
    <message>
        <source>Select</source>
        <comment>tool</comment>
        <translation>Selecionar</translation>
    </message>
    <message>
        <source>Drag to select. Drag the selection to move it.</source>
        <translation>Arraste para selecionar. Arraste a seleção para movê-la.</translation>
    </message>
    <message>
        <source>Takes away a part by either end, and leaves the bricks.</source>
        <translation>Apaga uma peça por qualquer ponta e deixa os blocos.</translation>
    </message>
    <message>
        <source>Nothing is selected.</source>
        <extracomment>%L1 is a number of columns, and %L2 of rows.</extracomment>
        <translation>Nada selecionado.</translation>
    </message>
    <message>
        <source>The selection is %L1 × %L2.</source>
        <translation>Seleção de %L1 × %L2.</translation>
    </message>
    <message>
        <source>Levels with only parts to break are left out.</source>
        <translation>As fases só com peças a quebrar ficam de fora.</translation>
    </message>
    <message>
        <source>Parts and par times are left out.</source>
        <translation>As peças e as metas de tempo ficam de fora.</translation>
    </message>
    <message numerus="yes">
        <source>A level can have at most %Ln part(s).</source>
        <translation>
            <numerusform>Uma fase pode ter no máximo %Ln peça.</numerusform>
            <numerusform>Uma fase pode ter no máximo %Ln peças.</numerusform>
        </translation>
    </message>
    <message>
        <source>A level can have only one boss.</source>
        <translation>Uma fase só pode ter um chefão.</translation>
    </message>
    <message>
        <source>This part needs two different cells.</source>
        <translation>Esta peça precisa de duas casas diferentes.</translation>
    </message>
    <message>
        <source>The copy does not fit. Make the grid larger first.</source>
        <translation>A cópia não cabe. Aumente a grade primeiro.</translation>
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
    <message>
        <source>Par time</source>
        <translation>Meta de tempo</translation>
    </message>
    <message>
        <source>The seconds to beat for a star, or 0 for none.</source>
        <translation>Os segundos a bater para ganhar uma estrela, ou 0 para não ter meta.</translation>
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
    <name>ratcade::editor::SelectionPanel</name>
    <message>
        <source>This turns the whole level over.</source>
        <translation>Isto vira a fase inteira.</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Selecionar tudo</translation>
    </message>
    <message>
        <source>Swap left and right</source>
        <translation>Espelhar na horizontal</translation>
    </message>
    <message>
        <source>Swap top and bottom</source>
        <translation>Espelhar na vertical</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Copy something first.</source>
        <translation>Copie algo primeiro.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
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
    <message>
        <source>Parts</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Shuttles and rings are made of the brick chosen last.</source>
        <translation>Vaivéns e anéis são feitos do último bloco escolhido.</translation>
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
    <message>
        <source>Click a cell to place it.</source>
        <translation>Clique em uma casa para colocar.</translation>
    </message>
    <message>
        <source>Drag from its first cell to its second.</source>
        <translation>Arraste da primeira casa até a segunda.</translation>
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
    <message>
        <source>Win a prize</source>
        <translation>Ganhe um prêmio</translation>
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
    <message>
        <source>A rat would leave you</source>
        <translation>Um rato iria embora</translation>
    </message>
    <message>
        <source>%1 is too weak for this and would go to another home. Choose that rat and take it to the vet.</source>
        <translation>%1 não tem forças para isso e iria para outro lar. Escolha esse rato e leve-o à clínica.</translation>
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
    <message>
        <source>Photos</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Has found another home.</source>
        <translation>Encontrou outro lar.</translation>
    </message>
    <message>
        <source>Has retired, and comes to visit.</source>
        <translation>Aposentou-se e vem visitar.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::ArrangePanel</name>
    <message>
        <source>In the cage</source>
        <translation>Na gaiola</translation>
    </message>
    <message>
        <source>In store</source>
        <translation>Na caixa</translation>
    </message>
    <message>
        <source>Arrange the cage</source>
        <translation>Arrume a gaiola</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Your things</source>
        <translation>Suas coisas</translation>
    </message>
    <message>
        <source>There is no room left.</source>
        <translation>Não há mais espaço.</translation>
    </message>
    <message>
        <source>Drag things into place.</source>
        <translation>Arraste as coisas.</translation>
    </message>
    <message>
        <source>Put out</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Choose something first.</source>
        <translation>Escolha algo antes.</translation>
    </message>
    <message>
        <source>Buy or sell</source>
        <translation>Ir à feira</translation>
    </message>
    <message>
        <source>Space chooses the next thing, the arrow keys move it, and Delete puts it away.</source>
        <translation>Espaço escolhe o próximo item, as setas o movem e Delete o guarda.</translation>
    </message>
    <message>
        <source>On the floor, %L1 per cent from the left</source>
        <translation>No chão, a %L1 por cento da esquerda</translation>
    </message>
    <message>
        <source>On a shelf, %L1 per cent from the left</source>
        <translation>Na prateleira, a %L1 por cento da esquerda</translation>
    </message>
    <message>
        <source>On the bars, %L1 per cent from the left</source>
        <translation>Nas grades, a %L1 por cento da esquerda</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::BookPage</name>
    <message>
        <source>Collection book</source>
        <translation>Sua coleção</translation>
    </message>
    <message>
        <source>Varieties: %L1 of %L2</source>
        <translation>Variedades: %L1 de %L2</translation>
    </message>
    <message>
        <source>Surprises: %L1 of %L2</source>
        <translation>Surpresas: %L1 de %L2</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Falta conhecer</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Ainda por vir</translation>
    </message>
    <message>
        <source>It comes in spring.</source>
        <translation>Vem na primavera.</translation>
    </message>
    <message>
        <source>It comes in summer.</source>
        <translation>Vem no verão.</translation>
    </message>
    <message>
        <source>It comes in autumn.</source>
        <translation>Vem no outono.</translation>
    </message>
    <message>
        <source>It comes in winter.</source>
        <translation>Vem no inverno.</translation>
    </message>
    <message>
        <source>Put out: %1</source>
        <translation>Coloque: %1</translation>
    </message>
    <message>
        <source>It comes to a rat with the right personality.</source>
        <translation>Vem para um rato com a personalidade certa.</translation>
    </message>
    <message>
        <source>It comes to a rat of the right age.</source>
        <translation>Vem para um rato da idade certa.</translation>
    </message>
    <message>
        <source>It comes to rats that live together.</source>
        <translation>Vem para ratos que vivem juntos.</translation>
    </message>
    <message>
        <source>It comes once a rat has retired.</source>
        <translation>Vem depois que um rato se aposenta.</translation>
    </message>
    <message>
        <source>It can come on any day.</source>
        <translation>Pode vir a qualquer dia.</translation>
    </message>
    <message>
        <source>What it likes is out. It will come by soon.</source>
        <translation>O que ele adora já está lá. Logo ele aparece.</translation>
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
    <message>
        <source>Feed your rats for %1</source>
        <translation>Alimente seus ratos por %1</translation>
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
    <name>ratcade::pet::CourseBoard</name>
    <message>
        <source>Path</source>
        <translation>Trilha</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Hurdle</source>
        <translation>Barreira</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Túnel</translation>
    </message>
    <message>
        <source>Slalom poles</source>
        <translation>Zigue-zague</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Gangorra</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Aro</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>The arrow keys move over the squares, and Space lays the chosen tile or takes it away.</source>
        <translation>As setas percorrem as casas, e Espaço põe ou tira a peça escolhida.</translation>
    </message>
    <message>
        <source>Column %L1, row %L2: %3</source>
        <translation>Coluna %L1, linha %L2: %3</translation>
    </message>
    <message>
        <source>Start of the maze</source>
        <translation>Início do labirinto</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::CoursePage</name>
    <message numerus="yes">
        <source>The maze: %Ln point(s)</source>
        <translation>
            <numerusform>Labirinto: %Ln ponto</numerusform>
            <numerusform>Labirinto: %Ln pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Ir ao final</translation>
    </message>
    <message>
        <source>Run!</source>
        <translation>Corra!</translation>
    </message>
    <message>
        <source>The times of the latest runs</source>
        <translation>Tempos das últimas corridas</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>Não há por onde passar.</translation>
    </message>
    <message>
        <source>Draw with the tiles. A longer way and more obstacles give more points.</source>
        <translation>Desenhe com as peças. Mais caminho e mais obstáculos dão mais pontos.</translation>
    </message>
    <message>
        <source>Go, go, go!</source>
        <translation>Vai, vai, vai!</translation>
    </message>
    <message>
        <source>%1 s, and not one fault!</source>
        <extracomment>%1 is a number of seconds, such as &quot;12.5&quot;.</extracomment>
        <translation>%1 s, sem nenhuma falta!</translation>
    </message>
    <message numerus="yes">
        <source>%1 s, with %Ln fault(s).</source>
        <translation>
            <numerusform>%1 s, com %Ln falta.</numerusform>
            <numerusform>%1 s, com %Ln faltas.</numerusform>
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
        <translation>A foto está no seu álbum.</translation>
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
    <message>
        <source>Cuddles</source>
        <translation>Carinho</translation>
    </message>
    <message>
        <source>Bond %1</source>
        <extracomment>%1 is a change such as &quot;+1&quot;.</extracomment>
        <translation>Amizade %1</translation>
    </message>
    <message>
        <source>It counts if the day ends fed and happy.</source>
        <translation>Vale se o dia acabar com barriga cheia e alegria.</translation>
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
    <name>ratcade::pet::FamilyPage</name>
    <message>
        <source>Click to take it off.</source>
        <translation>Clique para tirar.</translation>
    </message>
    <message>
        <source>Click to put it on.</source>
        <translation>Clique para vestir.</translation>
    </message>
    <message>
        <source>Your family</source>
        <translation>Sua família</translation>
    </message>
    <message>
        <source>Your rat’s name</source>
        <translation>Nome do seu rato</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Mudar</translation>
    </message>
    <message>
        <source>Adopt a mate</source>
        <translation>Adotar outro</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Aposentar</translation>
    </message>
    <message>
        <source>From day %L1</source>
        <translation>A partir do dia %L1</translation>
    </message>
    <message>
        <source>To Randy’s garden</source>
        <translation>Ao jardim do Randy</translation>
    </message>
    <message>
        <source>Let %1 retire?</source>
        <translation>Aposentar %1?</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, keeps its page in the album, and comes to visit.</source>
        <translation>Seu rato se muda de vez para o jardim do Randy, continua no álbum e vem visitar você.</translation>
    </message>
    <message>
        <source>Your rat moves to Randy’s garden for good, and will visit the next one that you adopt.</source>
        <translation>Seu rato se muda de vez para o jardim do Randy e vai visitar o próximo que você adotar.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Hats and collars</source>
        <translation>Chapéus e colares</translation>
    </message>
    <message>
        <source>Up to four rats can live together. Each meal costs %1 a rat, and a game with one cheers the others too.</source>
        <translation>Até quatro ratos podem viver juntos. Comer custa %1 por rato, e brincar com um alegra os outros.</translation>
    </message>
    <message>
        <source>The family is complete</source>
        <translation>Família completa</translation>
    </message>
    <message>
        <source>Needs a larger cage</source>
        <translation>Falta uma gaiola maior</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>Em %Ln dia</numerusform>
            <numerusform>Em %Ln dias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ratcade::pet::FurnishingShop</name>
    <message>
        <source>These make the cage a home.</source>
        <translation>Eles fazem da gaiola um lar.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::GoalWords</name>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Tem surpresa esperando!</translation>
    </message>
    <message>
        <source>A wish: %1</source>
        <translation>Um desejo: %1</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s): %1</source>
        <translation>
            <numerusform>Em %Ln dia: %1</numerusform>
            <numerusform>Em %Ln dias: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A new guest comes in %Ln day(s).</source>
        <translation>
            <numerusform>Nova visita em %Ln dia.</numerusform>
            <numerusform>Nova visita em %Ln dias.</numerusform>
        </translation>
    </message>
    <message>
        <source>To bring a new guest, put out: %1</source>
        <translation>Para atrair outra visita, coloque: %1</translation>
    </message>
    <message>
        <source>Money is short. Win some in Breakout or on the ladder!</source>
        <translation>O dinheiro está curto. Ganhe mais no Breakout ou na escada!</translation>
    </message>
    <message>
        <source>Visit again tomorrow for a new surprise.</source>
        <translation>Volte amanhã para outra surpresa.</translation>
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
    <name>ratcade::pet::HandPlayPanel</name>
    <message>
        <source>Feather</source>
        <extracomment>The four toys and &quot;Lessons&quot; have room for about ten letters each.</extracomment>
        <translation>Pena</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Pom-pom</source>
        <translation>Pompom</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Sementes</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Aulas</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>The arrow keys move your hand, and Space throws the toy or hides a seed.</source>
        <translation>As setas movem sua mão, e Espaço joga o brinquedo ou esconde uma semente.</translation>
    </message>
    <message>
        <source>Choose a toy.</source>
        <translation>Escolha um brinquedo.</translation>
    </message>
    <message>
        <source>Dangle the feather in the cage.</source>
        <translation>Balance a pena na gaiola.</translation>
    </message>
    <message>
        <source>Catches: %L1</source>
        <translation>Capturas: %L1</translation>
    </message>
    <message>
        <source>Flick the ball across the cage.</source>
        <translation>Role a bola pela gaiola.</translation>
    </message>
    <message>
        <source>Rallies: %L1</source>
        <translation>Passes: %L1</translation>
    </message>
    <message>
        <source>Drag and let go to throw it.</source>
        <translation>Arraste e solte para jogar.</translation>
    </message>
    <message>
        <source>Brought back: %L1</source>
        <translation>Entregas: %L1</translation>
    </message>
    <message>
        <source>Click in the cage to hide seeds.</source>
        <translation>Clique na gaiola e esconda sementes.</translation>
    </message>
    <message>
        <source>Seeds found: %L1</source>
        <translation>Sementes achadas: %L1</translation>
    </message>
    <message>
        <source>Your hand is %L1 per cent from the left.</source>
        <translation>Sua mão está a %L1 por cento da esquerda.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::HomeWords</name>
    <message>
        <source>Coconut hide</source>
        <translation>Toca de coco</translation>
    </message>
    <message>
        <source>Food bowl</source>
        <translation>Tigela</translation>
    </message>
    <message>
        <source>Water bottle</source>
        <translation>Bebedouro</translation>
    </message>
    <message>
        <source>Box of tissues</source>
        <translation>Caixa de lenços</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Sino</translation>
    </message>
    <message>
        <source>Teacup bed</source>
        <translation>Cama de xícara</translation>
    </message>
    <message>
        <source>Climbing rope</source>
        <translation>Corda</translation>
    </message>
    <message>
        <source>Wheatgrass</source>
        <translation>Graminha</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espelho</translation>
    </message>
    <message>
        <source>Digging box</source>
        <translation>Caixa de cavar</translation>
    </message>
    <message>
        <source>Vegetable skewer</source>
        <translation>Espetinho</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Iglu</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Balanço</translation>
    </message>
    <message>
        <source>Pile of books</source>
        <translation>Pilha de livros</translation>
    </message>
    <message>
        <source>Pea-fishing pool</source>
        <translation>Piscina de ervilhas</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Tambor</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Gangorra</translation>
    </message>
    <message>
        <source>Hanging pod</source>
        <translation>Ninho suspenso</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>Skate</translation>
    </message>
    <message>
        <source>Ball pit</source>
        <translation>Piscina de bolinhas</translation>
    </message>
    <message>
        <source>Easel</source>
        <translation>Cavalete</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Escorrega</translation>
    </message>
    <message>
        <source>Basketball hoop</source>
        <translation>Cesta de basquete</translation>
    </message>
    <message>
        <source>Toy piano</source>
        <translation>Pianinho</translation>
    </message>
    <message>
        <source>Trampoline</source>
        <translation>Pula-pula</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Telescópio</translation>
    </message>
    <message>
        <source>Toy car</source>
        <translation>Carrinho</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castelo</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Foguete</translation>
    </message>
    <message>
        <source>Old slipper</source>
        <translation>Pantufa</translation>
    </message>
    <message>
        <source>Pumpkin</source>
        <translation>Abóbora</translation>
    </message>
    <message>
        <source>Pine cone</source>
        <translation>Pinha</translation>
    </message>
    <message>
        <source>Seashell</source>
        <translation>Concha</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>Chapéu de festa</translation>
    </message>
    <message>
        <source>Woolly hat</source>
        <translation>Gorro de lã</translation>
    </message>
    <message>
        <source>Straw hat</source>
        <translation>Chapéu de palha</translation>
    </message>
    <message>
        <source>Chef’s hat</source>
        <translation>Chapéu de chef</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>Chapéu pirata</translation>
    </message>
    <message>
        <source>Top hat</source>
        <translation>Cartola</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Coroa</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Wizard’s hat</source>
        <translation>Chapéu de mago</translation>
    </message>
    <message>
        <source>Thimble helmet</source>
        <translation>Elmo de dedal</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <translation>Gravatinha</translation>
    </message>
    <message>
        <source>Collar with a bell</source>
        <translation>Coleira com guizo</translation>
    </message>
    <message>
        <source>Lace ruff</source>
        <translation>Gola de renda</translation>
    </message>
    <message>
        <source>Neckerchief</source>
        <translation>Bandana</translation>
    </message>
    <message>
        <source>Scarf</source>
        <translation>Cachecol</translation>
    </message>
    <message>
        <source>Pearl necklace</source>
        <translation>Colar de pérolas</translation>
    </message>
    <message>
        <source>Starter cage</source>
        <translation>Gaiola básica</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>Sobrado</translation>
    </message>
    <message>
        <source>Rat palace</source>
        <translation>Palácio</translation>
    </message>
    <message>
        <source>The market</source>
        <translation>A feira</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Visitas</translation>
    </message>
    <message>
        <source>A cage mate</source>
        <translation>Um companheiro</translation>
    </message>
    <message>
        <source>The maze</source>
        <translation>O labirinto</translation>
    </message>
    <message>
        <source>Rat shows</source>
        <translation>Concursos</translation>
    </message>
    <message>
        <source>Dangle a feather, throw a pom-pom, hide seeds or teach a trick. It takes no day.</source>
        <translation>Balance uma pena, jogue um pompom, esconda sementes ou ensine um truque. Não gasta o dia.</translation>
    </message>
    <message>
        <source>Buy things for the cage and hats for your rat, and put everything where you like.</source>
        <translation>Compre coisas para a gaiola e chapéus para seu rato, e ponha tudo onde quiser.</translation>
    </message>
    <message>
        <source>Other rats come to stay when their favourite thing is in the cage. The book tells you what.</source>
        <translation>Outros ratos vêm visitar quando a coisa favorita deles está na gaiola. O livro diz qual é.</translation>
    </message>
    <message>
        <source>Rats are happiest together. Randy has a friend waiting on the family page.</source>
        <translation>Ratos são mais felizes juntos. O Randy tem um amigo esperando em “Família”.</translation>
    </message>
    <message>
        <source>Build a maze with obstacles, and watch your rat learn it run by run.</source>
        <translation>Monte um labirinto com obstáculos e veja seu rato aprender a cada corrida.</translation>
    </message>
    <message>
        <source>Win rosettes for looks, tricks and agility.</source>
        <translation>Ganhe medalhas de beleza, talento e agilidade.</translation>
    </message>
    <message>
        <source>%1 and %2 are still wary of each other.</source>
        <extracomment>%1 and %2 are the names of two rats.</extracomment>
        <translation>%1 e %2 ainda se estranham.</translation>
    </message>
    <message>
        <source>%1 and %2 are pals, and love a chase.</source>
        <translation>%1 e %2 se dão bem e adoram pega-pega.</translation>
    </message>
    <message>
        <source>%1 and %2 are friends, who groom and wrestle.</source>
        <translation>%1 e %2 se adoram: é cafuné e lutinha.</translation>
    </message>
    <message>
        <source>%1 and %2 are inseparable, and sleep in a heap.</source>
        <translation>%1 e %2 são inseparáveis e dormem num montinho.</translation>
    </message>
    <message>
        <source>New for the cage: %1</source>
        <translation>Novo para a gaiola: %1</translation>
    </message>
    <message>
        <source>New to wear: %1</source>
        <translation>Novo para vestir: %1</translation>
    </message>
    <message>
        <source>Your rats have grown closer.</source>
        <translation>Seus ratos estão mais unidos.</translation>
    </message>
    <message>
        <source>New in your book: %1</source>
        <translation>Novo no seu livro: %1</translation>
    </message>
    <message>
        <source>Hooded</source>
        <extracomment>The varieties of fancy rat. Use the names that rat keepers use in your language.</extracomment>
        <translation>Encapuzado</translation>
    </message>
    <message>
        <source>A dark hood, and a stripe down a white back.</source>
        <translation>Capuz escuro e uma listra nas costas brancas.</translation>
    </message>
    <message>
        <source>Berkshire</source>
        <translation>Berkshire</translation>
    </message>
    <message>
        <source>Dark on top, with a white belly and white socks.</source>
        <translation>Escuro em cima, com barriga e meias brancas.</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>Irlandês</translation>
    </message>
    <message>
        <source>One neat white triangle on the chest.</source>
        <translation>Um triangulozinho branco no peito.</translation>
    </message>
    <message>
        <source>Dumbo</source>
        <translation>Dumbo</translation>
    </message>
    <message>
        <source>Big round ears, set low on the head.</source>
        <translation>Orelhas grandes, redondas e baixas.</translation>
    </message>
    <message>
        <source>Albino</source>
        <translation>Albino</translation>
    </message>
    <message>
        <source>Snow-white fur and pink eyes.</source>
        <translation>Pelo de neve e olhos cor-de-rosa.</translation>
    </message>
    <message>
        <source>Rex</source>
        <translation>Rex</translation>
    </message>
    <message>
        <source>Curly fur, and even curly whiskers.</source>
        <translation>Pelo cacheado, e até os bigodes!</translation>
    </message>
    <message>
        <source>Agouti</source>
        <translation>Agouti</translation>
    </message>
    <message>
        <source>The speckled brown of a wild rat.</source>
        <translation>O marrom mesclado de um rato selvagem.</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>De touca</translation>
    </message>
    <message>
        <source>A white rat in a little coloured cap.</source>
        <translation>Um rato branco de touquinha colorida.</translation>
    </message>
    <message>
        <source>Siamese</source>
        <translation>Siamês</translation>
    </message>
    <message>
        <source>Beige, shading to dark at the nose and rump.</source>
        <translation>Bege, mais escuro no focinho e no bumbum.</translation>
    </message>
    <message>
        <source>Bareback</source>
        <translation>Costas brancas</translation>
    </message>
    <message>
        <source>A hood like a hooded rat’s, but no stripe.</source>
        <translation>Como o encapuzado, mas sem a listra.</translation>
    </message>
    <message>
        <source>Satin</source>
        <translation>Acetinado</translation>
    </message>
    <message>
        <source>Fine fur that shines like silk.</source>
        <translation>Pelo fino que brilha como seda.</translation>
    </message>
    <message>
        <source>Dalmatian</source>
        <translation>Dálmata</translation>
    </message>
    <message>
        <source>White, and splashed all over with spots.</source>
        <translation>Branco e todo salpicado de pintas.</translation>
    </message>
    <message>
        <source>Hairless</source>
        <translation>Sem pelo</translation>
    </message>
    <message>
        <source>All warm wrinkles, and fond of a snug bed.</source>
        <translation>Todo enrugado e quentinho, adora uma cama.</translation>
    </message>
    <message>
        <source>Blazed</source>
        <translation>Blaze</translation>
    </message>
    <message>
        <source>A white wedge from the nose to the brow.</source>
        <translation>Uma faixa branca do focinho à testa.</translation>
    </message>
    <message>
        <source>Himalayan</source>
        <translation>Himalaio</translation>
    </message>
    <message>
        <source>White, with a dark nose, ears and feet.</source>
        <translation>Branco, com focinho, orelhas e patas escuros.</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Mascarado</translation>
    </message>
    <message>
        <source>A bandit’s mask across both eyes.</source>
        <translation>Uma máscara de bandido nos olhos.</translation>
    </message>
    <message>
        <source>Tailless</source>
        <translation>Sem cauda</translation>
    </message>
    <message>
        <source>Born without a tail, and round as a bun.</source>
        <translation>Nasceu sem cauda e redondo como um pãozinho.</translation>
    </message>
    <message>
        <source>Husky</source>
        <translation>Husky</translation>
    </message>
    <message>
        <source>A frosted coat that grows paler with age.</source>
        <translation>Pelo grisalho que clareia com a idade.</translation>
    </message>
    <message>
        <source>Bristle coat</source>
        <translation>Pelo duro</translation>
    </message>
    <message>
        <source>Stiff, rough fur like a brush.</source>
        <translation>Pelo duro e áspero como uma escova.</translation>
    </message>
    <message>
        <source>Variegated</source>
        <translation>Variegado</translation>
    </message>
    <message>
        <source>A dark head, and patches down the back.</source>
        <translation>Cabeça escura e manchas nas costas.</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>Birmanês</translation>
    </message>
    <message>
        <source>Warm brown, with a darker nose and feet.</source>
        <translation>Marrom quente, mais escuro no focinho e nas patas.</translation>
    </message>
    <message>
        <source>Harley</source>
        <translation>Harley</translation>
    </message>
    <message>
        <source>Long, wispy fur that never lies flat.</source>
        <translation>Pelo longo e fino, sempre despenteado.</translation>
    </message>
    <message>
        <source>Downunder</source>
        <translation>Downunder</translation>
    </message>
    <message>
        <source>A stripe along the belly as well as the back.</source>
        <translation>Uma listra nas costas e outra na barriga.</translation>
    </message>
    <message>
        <source>Merle</source>
        <translation>Merle</translation>
    </message>
    <message>
        <source>Dark flecks on a pale, pearly coat.</source>
        <translation>Pintas escuras em um pelo cor de pérola.</translation>
    </message>
    <message>
        <source>Odd-eyed</source>
        <translation>Olhos ímpares</translation>
    </message>
    <message>
        <source>One black eye and one ruby one.</source>
        <translation>Um olho preto e outro rubi.</translation>
    </message>
    <message>
        <source>Patchwork</source>
        <translation>Patchwork</translation>
    </message>
    <message>
        <source>Tufts of fur that come and go.</source>
        <translation>Tufos de pelo que vêm e vão.</translation>
    </message>
    <message>
        <source>Trophy: %1</source>
        <extracomment>%1 is the opponent from whom it was won.</extracomment>
        <translation>Troféu: %1</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Recreio</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::IntroductionView</name>
    <message>
        <source>%1 stands tall, with fur on end.</source>
        <translation>%1 fica em pé, de pelo arrepiado.</translation>
    </message>
    <message>
        <source>%1 hides behind both paws.</source>
        <translation>%1 se esconde atrás das patas.</translation>
    </message>
    <message>
        <source>%1 stretches forward, whiskers twitching.</source>
        <translation>%1 se estica e mexe os bigodes.</translation>
    </message>
    <message>
        <source>“A cross rat needs room,” says Randy.</source>
        <translation>“Rato bravo precisa de espaço”, diz o Randy.</translation>
    </message>
    <message>
        <source>“A shy rat comes out for food,” says Randy.</source>
        <translation>“Rato tímido sai para comer”, diz o Randy.</translation>
    </message>
    <message>
        <source>“A curious rat wants a sniff,” says Randy.</source>
        <translation>“Rato curioso quer cheirar”, diz o Randy.</translation>
    </message>
    <message>
        <source>Give them space</source>
        <translation>Dar espaço</translation>
    </message>
    <message>
        <source>Scatter peas</source>
        <translation>Dar ervilhas</translation>
    </message>
    <message>
        <source>Let them sniff</source>
        <translation>Deixar cheirar</translation>
    </message>
    <message>
        <source>Nose to nose! %1 has a new mate.</source>
        <translation>Focinho com focinho! %1 ganhou companhia.</translation>
    </message>
    <message>
        <source>Take them home</source>
        <translation>Levar para casa</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::LessonList</name>
    <message>
        <source>Which trick shall we practise?</source>
        <translation>Que truque vamos treinar?</translation>
    </message>
    <message>
        <source>Stars: %L1</source>
        <translation>Estrelas: %L1</translation>
    </message>
    <message>
        <source>At bond %L1</source>
        <translation>Amizade %L1</translation>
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
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Reward!</source>
        <translation>Premiar!</translation>
    </message>
    <message>
        <source>One lesson a day is enough.</source>
        <translation>Uma aula por dia já basta.</translation>
    </message>
    <message>
        <source>Wait for the trick.</source>
        <translation>Espere o truque.</translation>
    </message>
    <message>
        <source>Reward it at the star!</source>
        <translation>Dê o prêmio na estrela!</translation>
    </message>
    <message>
        <source>Too early.</source>
        <translation>Muito cedo.</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Perfeito!</translation>
    </message>
    <message>
        <source>Too late.</source>
        <translation>Muito tarde.</translation>
    </message>
    <message>
        <source>The trick has earned a star!</source>
        <translation>O truque ganhou uma estrela!</translation>
    </message>
    <message>
        <source>Not quite. Practice is free.</source>
        <translation>Quase. Treinar é de graça.</translation>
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
    <name>ratcade::pet::MarketPage</name>
    <message>
        <source>Market</source>
        <translation>Feira</translation>
    </message>
    <message>
        <source>For the cage</source>
        <translation>Para a gaiola</translation>
    </message>
    <message>
        <source>To wear</source>
        <translation>Roupas</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Gaiolas</translation>
    </message>
    <message>
        <source>It is in store. Put it out under “Arrange”.</source>
        <translation>Está na caixa. Coloque em “Arrumar”.</translation>
    </message>
    <message>
        <source>A favourite of: %1</source>
        <translation>Quem adora: %1</translation>
    </message>
    <message>
        <source>It will bring a new guest.</source>
        <translation>Vai atrair uma nova visita.</translation>
    </message>
    <message>
        <source>Points at a show: %L1</source>
        <translation>Pontos em concurso: %L1</translation>
    </message>
    <message numerus="yes">
        <source>Room for %Ln rat(s).</source>
        <translation>
            <numerusform>Cabe %Ln rato.</numerusform>
            <numerusform>Cabem %Ln ratos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Buy the smaller one first</source>
        <translation>Compre a menor antes</translation>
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
        <translation>Vender por %1? É a metade do preço.</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Vender</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Manter</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::MatePage</name>
    <message>
        <source>Randy’s Rat Store</source>
        <translation>Ratinhos do Randy</translation>
    </message>
    <message>
        <source>On neutral ground</source>
        <translation>Em campo neutro</translation>
    </message>
    <message>
        <source>Randy’s kittens</source>
        <translation>Filhotes do Randy</translation>
    </message>
    <message>
        <source>Randy also has every variety that has been your guest.</source>
        <translation>O Randy também tem toda variedade que já visitou você.</translation>
    </message>
    <message>
        <source>Maple|Olive|Button|Ziggy|Peanut|Mochi|Basil|Poppy|Waffle</source>
        <extracomment>Nine short, sweet names for a pet rat, separated by &quot;|&quot;. Choose your language&apos;s own, and not those of the first rat.</extracomment>
        <translation>Paçoca|Jujuba|Botão|Faísca|Fubá|Mochi|Cacau|Amora|Quindim</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Nome dele</translation>
    </message>
    <message>
        <source>Introduce</source>
        <translation>Apresentar</translation>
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
    <name>ratcade::pet::Moments</name>
    <message>
        <source>%1 retires</source>
        <translation>%1 se aposenta</translation>
    </message>
    <message>
        <source>%1 moves out</source>
        <translation>%1 se muda</translation>
    </message>
    <message>
        <source>A sunny garden, a page in your album, and a promise to come and visit.</source>
        <translation>Um jardim ensolarado, uma página no álbum e a promessa de vir visitar.</translation>
    </message>
    <message>
        <source>Too weak to stay, this rat has gone to a home with more time for it.</source>
        <translation>Fraco demais para ficar, este rato foi para um lar com mais tempo para ele.</translation>
    </message>
    <message>
        <source>%1 has come to visit!</source>
        <translation>%1 veio visitar!</translation>
    </message>
    <message>
        <source>A new guest: %1</source>
        <extracomment>%1 is a variety of rat, such as &quot;Dumbo&quot;.</extracomment>
        <translation>Nova visita: %1</translation>
    </message>
    <message>
        <source>A guest returns: %1</source>
        <translation>Visita de volta: %1</translation>
    </message>
    <message>
        <source>Retirement suits your old friend very well.</source>
        <translation>A aposentadoria fez bem ao seu velho amigo.</translation>
    </message>
    <message>
        <source>A wish has come true!</source>
        <translation>Desejo realizado!</translation>
    </message>
    <message>
        <source>At the vet’s</source>
        <translation>Na clínica</translation>
    </message>
    <message>
        <source>“There, %1. Regular meals and games, and you will be as good as new.”</source>
        <translation>“Pronto, %1. É só comer e brincar todo dia que você sara logo.”</translation>
    </message>
    <message>
        <source>Welcome home, %1!</source>
        <translation>Boas-vindas, %1!</translation>
    </message>
    <message>
        <source>“Look after each other,” says Randy. “And do come by again.”</source>
        <translation>“Cuidem um do outro”, diz o Randy. “E voltem sempre.”</translation>
    </message>
    <message>
        <source>%1 is old and wise</source>
        <translation>%1 tem idade e sabedoria</translation>
    </message>
    <message>
        <source>%1 has grown up!</source>
        <translation>%1 cresceu!</translation>
    </message>
    <message>
        <source>An old rat may stay for ever, or retire kindly on the family page.</source>
        <translation>Um rato idoso pode ficar para sempre ou se aposentar em “Família”.</translation>
    </message>
    <message>
        <source>The kitten days are over. Just look at that tail!</source>
        <translation>Já não é mais filhote. Olha só essa cauda!</translation>
    </message>
    <message>
        <source>A new trick: %1</source>
        <translation>Novo truque: %1</translation>
    </message>
    <message>
        <source>%1 will show it whenever you ask.</source>
        <translation>%1 mostra sempre que você pedir.</translation>
    </message>
    <message>
        <source>A friendship grows</source>
        <translation>Uma amizade cresce</translation>
    </message>
    <message>
        <source>Something new: %1</source>
        <translation>Novidade: %1</translation>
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
    <name>ratcade::pet::PastimeRail</name>
    <message>
        <source>Surprise</source>
        <extracomment>The nine buttons beside the cage have room for about ten letters each.</extracomment>
        <translation>Surpresa</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Família</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Romp</source>
        <translation>Recreio</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Arrumar</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Feira</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Livro</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labirinto</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Concursos</translation>
    </message>
    <message>
        <source>A surprise is waiting!</source>
        <translation>Tem surpresa esperando!</translation>
    </message>
    <message numerus="yes">
        <source>Opens in %Ln day(s) with your rat.</source>
        <translation>
            <numerusform>Abre após mais %Ln dia com seu rato.</numerusform>
            <numerusform>Abre após mais %Ln dias com seu rato.</numerusform>
        </translation>
    </message>
    <message>
        <source>First finish what you are doing.</source>
        <translation>Antes, termine o que começou.</translation>
    </message>
    <message>
        <source>An ill rat needs the vet first.</source>
        <translation>Rato doente vai à clínica antes.</translation>
    </message>
    <message>
        <source>A meal, a game or a rest takes a day.</source>
        <translation>Comer, brincar ou dormir leva um dia.</translation>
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
    <message>
        <source>Your rat needs a name.</source>
        <translation>Seu rato precisa de um nome.</translation>
    </message>
    <message numerus="yes">
        <source>A name can have at most %Ln character(s).</source>
        <translation>
            <numerusform>O nome pode ter até %Ln caractere.</numerusform>
            <numerusform>O nome pode ter até %Ln caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Dominado</translation>
    </message>
    <message>
        <source>Not until your rat’s next day</source>
        <translation>Só no próximo dia do seu rato</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoPage</name>
    <message>
        <source>There is no photo yet.</source>
        <translation>Ainda não há fotos.</translation>
    </message>
    <message>
        <source>There are no more pages.</source>
        <translation>Não há mais páginas.</translation>
    </message>
    <message>
        <source>Save as PNG…</source>
        <translation>Salvar PNG…</translation>
    </message>
    <message>
        <source>Remove this photo</source>
        <translation>Apagar esta foto</translation>
    </message>
    <message>
        <source>Newer photos</source>
        <translation>Mais recentes</translation>
    </message>
    <message>
        <source>Older photos</source>
        <translation>Mais antigas</translation>
    </message>
    <message>
        <source>Remove this photo?</source>
        <translation>Apagar esta foto?</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>Não dá para recuperar.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Save the photo</source>
        <translation>Salvar a foto</translation>
    </message>
    <message>
        <source>The photo could not be saved to %1 (%2).</source>
        <extracomment>%1 is a file and %2 the system&apos;s reason.</extracomment>
        <translation>Não foi possível salvar a foto em %1 (%2).</translation>
    </message>
    <message>
        <source>Saved to %1.</source>
        <translation>Salva em %1.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::PhotoSpread</name>
    <message>
        <source>The camera beside the cage fills these pages.</source>
        <translation>A câmera ao lado da gaiola enche estas páginas.</translation>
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
        <translation>Antes, termine o que começou.</translation>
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
    <name>ratcade::pet::ShowsPage</name>
    <message>
        <source>Rat shows</source>
        <translation>Concursos</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Beleza</translation>
    </message>
    <message>
        <source>Talent</source>
        <translation>Talento</translation>
    </message>
    <message>
        <source>Agility</source>
        <translation>Agilidade</translation>
    </message>
    <message>
        <source>Every rosette is yours</source>
        <translation>Medalhas completas</translation>
    </message>
    <message>
        <source>Points: %L1 of %L2</source>
        <translation>Pontos: %L1 de %L2</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln day(s)</source>
        <translation>
            <numerusform>Em %Ln dia</numerusform>
            <numerusform>Em %Ln dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Entering is free. Which show shall %1 try?</source>
        <translation>É grátis. Em qual concurso %1 vai entrar?</translation>
    </message>
    <message>
        <source>A rosette for %1!</source>
        <translation>Medalha para %1!</translation>
    </message>
    <message>
        <source>Village show</source>
        <translation>Copa do bairro</translation>
    </message>
    <message>
        <source>County show</source>
        <translation>Copa estadual</translation>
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
        <translation>“Ainda não! Eu avalio saúde, alegria, amizade e uma roupa elegante.”</translation>
    </message>
    <message>
        <source>“Not yet! Every star from a lesson is a point.”</source>
        <translation>“Ainda não! Cada estrela das aulas vale um ponto.”</translation>
    </message>
    <message>
        <source>“Not yet! Run a longer maze, with more obstacles, and without a fault.”</source>
        <translation>“Ainda não! Corra um labirinto mais longo, com mais obstáculos e sem faltas.”</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SidePage</name>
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
    <message>
        <source>The Buried Treasure</source>
        <translation>O tesouro enterrado</translation>
    </message>
    <message>
        <source>The Secret Ingredient</source>
        <translation>O tempero secreto</translation>
    </message>
    <message>
        <source>The Muddled Spell</source>
        <translation>O feitiço trocado</translation>
    </message>
    <message>
        <source>The Dragon’s Cold</source>
        <translation>O dragão resfriado</translation>
    </message>
    <message>
        <source>The Runaway Train</source>
        <translation>O trem sem freio</translation>
    </message>
    <message>
        <source>The Flying Rat</source>
        <translation>O rato voador</translation>
    </message>
    <message>
        <source>The Deep Blue Sea</source>
        <translation>No fundo do mar</translation>
    </message>
    <message>
        <source>The Three Wishes</source>
        <translation>Os três desejos</translation>
    </message>
    <message>
        <source>The Snow Rat</source>
        <translation>O rato de neve</translation>
    </message>
    <message>
        <source>The Cup Final</source>
        <translation>A grande final</translation>
    </message>
    <message>
        <source>The Grand Concert</source>
        <translation>O grande concerto</translation>
    </message>
    <message>
        <source>The Masterpiece</source>
        <translation>A obra-prima</translation>
    </message>
    <message>
        <source>Up, Up and Away</source>
        <translation>Viagem de balão</translation>
    </message>
    <message>
        <source>The Helpful Robot</source>
        <translation>O robô prestativo</translation>
    </message>
    <message>
        <source>The Shy Ghost</source>
        <translation>O fantasma tímido</translation>
    </message>
    <message>
        <source>The Lost Temple</source>
        <translation>O templo perdido</translation>
    </message>
    <message>
        <source>The Special Delivery</source>
        <translation>Entrega especial</translation>
    </message>
    <message>
        <source>The Enormous Seed</source>
        <translation>A semente gigante</translation>
    </message>
    <message>
        <source>The Very Big Egg</source>
        <translation>Um ovo enorme</translation>
    </message>
    <message>
        <source>The Lighthouse Keeper</source>
        <translation>Noite no farol</translation>
    </message>
    <message>
        <source>The Royal Wedding</source>
        <translation>O casamento real</translation>
    </message>
    <message>
        <source>The Great Race</source>
        <translation>A grande corrida</translation>
    </message>
    <message>
        <source>The New Teacher</source>
        <translation>Aula de rato</translation>
    </message>
    <message>
        <source>The New Sheriff</source>
        <translation>A lei do faroeste</translation>
    </message>
    <message>
        <source>Pirate %1 followed an old map to %2 and dug for three days. The chest held nothing but %3! The crew stopped %5 and began to sulk. Then the captain nibbled the map. It was made of %4, and there was plenty for everyone.</source>
        <translation>%1, pirata sem igual, seguiu um velho mapa e cavou três dias %2. No baú só havia %3! A tripulação parou de %5 e fechou a cara. Então %1 mordiscou o mapa. Era feito de %4, e deu para todo mundo.</translation>
    </message>
    <message>
        <source>The fussiest king alive came from %2 to taste Chef %1’s famous %4. But the chef was busy %5, and knocked six %3 into the pot. “Perfect!” cried the king. “Just as Mummy used to make it.”</source>
        <translation>O rei mais enjoado do mundo, que morava %2, veio provar a famosa receita de %4 de %1. Mas %1 resolveu %5 e derrubou seis %3 na panela. “Perfeito!”, gritou o rei. “Igualzinho ao da mamãe.”</translation>
    </message>
    <message>
        <source>Wizard %1 tried to magic up some %4, but hiccuped halfway through. At once, everyone from here to %2 turned into %3 and started %5. It took a week to change them back, and most of them asked for another go.</source>
        <translation>%1 tentou fazer aparecer um prato de %4, mas soluçou no meio do feitiço. Na mesma hora, lá %2, todos viraram %3 e começaram a %5. Levou uma semana para desfazer, e quase todos pediram bis.</translation>
    </message>
    <message>
        <source>Brave %1 rode to %2 to fight a dragon, and found it sniffling on a heap of %3. Its fire had gone out! A bowl of hot %4 and some gentle %5 soon cured that. Now our knight has the only toaster that can fly.</source>
        <translation>%1 foi enfrentar um dragão %2 e o achou fungando sobre um monte de %3. O fogo dele tinha apagado! Para sarar, bastou comer uma tigela de %4 e %5 um pouquinho. Agora %1 tem a única torradeira que voa.</translation>
    </message>
    <message>
        <source>The night train to %2 had lost its brakes, with nine hundred %3 on board! Driver %1 stopped %5 and spread %4 all over the rails. Squelch! The train slid into the station. It was the first time it had ever been early.</source>
        <translation>O trem noturno perdeu os freios %2, com mil %3 a bordo! %1, maquinista, parou de %5 e espalhou %4 pelos trilhos. Ploft! O trem deslizou até a estação. Foi a primeira vez que chegou adiantado.</translation>
    </message>
    <message>
        <source>The circus fired %1 from a cannon, over twelve %3 and towards a soft heap of %4. It missed. Our star was last seen high above %2, calmly %5. The crowd is still waiting to clap, so please look up now and then.</source>
        <translation>O circo disparou %1 de um canhão, por cima de doze %3, rumo a um monte macio de %4. Errou. Nossa estrela foi vista voando lá %2, sem parar de %5. A plateia ainda espera para aplaudir, então olhe para cima de vez em quando.</translation>
    </message>
    <message>
        <source>%1 dived to the bottom of the sea and found a city just like %2, only wetter. Its octopus queen offered eight %3 for one lesson in %5. It was a lovely day, but take our diver’s advice: never pack %4 for an underwater picnic.</source>
        <translation>%1 mergulhou e achou uma cidade no fundo do mar. Era como estar %2, só que mais molhado. A rainha polvo ofereceu oito %3 para aprender a %5. Foi um dia lindo, mas fica a dica: nunca leve %4 a um piquenique submarino.</translation>
    </message>
    <message>
        <source>Lost in the desert, %1 found a lamp, and a genie came out %5. The first wish was for a hundred %3. The second was for %4. “And last, a ride home to %2?” asked the genie. Our hero thought hard. “The same again, please, but bigger.”</source>
        <translation>No meio do deserto, %1 achou uma lâmpada, e saiu um gênio que não parava de %5. Primeiro pediu cem %3. Depois, um prato de %4. “E por último, quer que eu deixe você %2?”, disse o gênio. %1 pensou bem. “Outro prato, por favor, só que maior.”</translation>
    </message>
    <message>
        <source>%1 built a snow rat with %3 for ears and a nose of %4. That night it came to life, and the two went %5 until dawn. In spring it vanished. Melted? Not at all! A postcard has just come from %2, and it is only a little damp.</source>
        <translation>%1 fez um rato de neve com orelhas de %3 e nariz de %4. À noite ele ganhou vida, e os dois foram %5 até o sol raiar. Na primavera, sumiu. Derreteu? Que nada! Está morando %2 e mandou um postal, só um pouquinho úmido.</translation>
    </message>
    <message>
        <source>It was nil–nil in the final against the mighty %3 of %2. Then %1 smelled %4 in the goalkeeper’s pocket and shot up the pitch, with the ball stuck on one ear. Goal! Now all the best players celebrate by %5.</source>
        <translation>A final %2, contra um timaço de %3, estava zero a zero. Então %1 farejou %4 no bolso do goleiro e disparou pelo campo, com a bola presa na orelha. Gol! Agora todo craque começa a %5 para comemorar.</translation>
    </message>
    <message>
        <source>%1 went to %2 to conduct an orchestra of %3. Halfway through, a blob of %4 landed on the conductor’s tail. The more it swished, the faster they played, until the whole hall was %5. The two-hour concert took four minutes.</source>
        <translation>%1 foi reger uma orquestra de %3 %2. No meio da música, caiu um pouco de %4 na sua cauda. Quanto mais a sacudia, mais rápido tocavam, até a plateia toda começar a %5. O concerto de duas horas durou quatro minutos.</translation>
    </message>
    <message>
        <source>%1 was %5 in the museum, slipped on some %4 and skidded across an empty canvas. Experts rushed over from %2. “It is clearly a picture of %3,” they agreed. It is now worth millions, and it is hanging upside down.</source>
        <translation>%1 resolveu %5 no museu, pisou em um pouco de %4 e derrapou por uma tela em branco. Especialistas que estavam %2 vieram correndo. “É claro que são %3”, disseram. Hoje o quadro vale milhões, e está de cabeça para baixo.</translation>
    </message>
    <message>
        <source>%1 was floating to %2 when the balloon began to sink. Out went the %3! Out went the piano! Even %5 did not help. Only the huge hamper of %4 was left, so our pilot bravely ate the lot. Oddly, that did not help either.</source>
        <translation>%1 ia passar férias %2 quando o balão começou a cair. Lá se foi o saco de %3! Lá se foi o piano! Nem %5 adiantou. Só restava uma cesta enorme de %4, e %1, com muita coragem, comeu tudo. Que estranho: também não adiantou.</translation>
    </message>
    <message>
        <source>%1 built a robot out of %3 to tidy the cage. It tidied the cage, then the street, then the whole of %2. Nothing could stop it, until it tasted %4. Now it lies about all day or goes %5, and guess who tidies up after it?</source>
        <translation>%1 montou um robô com %3 para arrumar a gaiola. Ele arrumou a gaiola, a rua e tudo o que havia %2. Nada o fazia parar, até que provou %4. Agora só quer ficar à toa e %5, e adivinhe quem arruma a bagunça dele?</translation>
    </message>
    <message>
        <source>Every night, a dreadful moan drifted across %2 and made the %3 tremble. %1 tiptoed out and found a little ghost, quietly %5. “That isn’t me,” it whispered. “That’s your tummy.” One plate of %4 later, the haunting was over.</source>
        <translation>Toda noite, um gemido horrível ecoava %2 e fazia tremer milhares de %3. %1 saiu de mansinho e achou um fantasminha que só queria %5. “Não sou eu”, sussurrou ele. “É a sua barriga.” Um prato de %4 acabou com a assombração.</translation>
    </message>
    <message>
        <source>Explorer %1 swung through the jungle, dodged the wild %3 and opened the lost temple by %5 three times. Inside, a secret tunnel ran for miles. It came out near %2, right behind a shop that sells %4. Best temple ever.</source>
        <translation>%1 cruzou a selva de cipó, fugiu de um bando de %3 selvagens e, para abrir o templo perdido, teve de %5 três vezes. Lá dentro havia um longo túnel secreto. Ele ia dar %2, bem atrás de uma barraca de %4. Melhor templo do mundo!</translation>
    </message>
    <message>
        <source>%1 carried one last parcel through a storm of %3, all the way to %2 and back, without once stopping for %5. At last the rain washed the mud off the label. It said: “A present of %4, for the rat who brings the post.”</source>
        <translation>%1 levou o último pacote sob uma chuva de %3, foi parar %2 e voltou, sem uma pausa sequer para %5. Por fim, a água lavou a lama da etiqueta. Estava escrito: “Uma porção de %4 de presente, para o rato que traz as cartas.”</translation>
    </message>
    <message>
        <source>%1 planted a seed from %2 and tried %5 to make it grow. By morning it had reached the clouds, with %3 on every branch. Down climbed a giant, shaking with fright. “Eek, a rat!” he squealed. “Take all my %4!”</source>
        <translation>%1 plantou uma semente que achou %2 e resolveu %5 para ela crescer. De manhã, a planta tocava as nuvens, com %3 em cada galho. Um gigante desceu tremendo de medo. “Ai, um rato!”, gritou. “Leve todo o meu estoque de %4!”</translation>
    </message>
    <message>
        <source>%1 rolled a strange egg home from %2 and sat on it for a week. Out came a dinosaur! It ate all the %4, squashed the %3 and shook the house with its %5. It still thinks it is a rat, and it wants the top hammock.</source>
        <translation>%1 achou um ovo estranho %2 e o chocou por uma semana. Nasceu um dinossauro! Ele comeu todo o estoque de %4, esmagou vinte %3 e sacudiu a casa de tanto %5. Ainda acha que é um rato, e quer a redinha de cima.</translation>
    </message>
    <message>
        <source>One stormy night the lighthouse went dark, just as a ship full of %3 sailed in from %2. Keeper %1 climbed up and began %5 with a torch. “Whatever is that?” cried the sailors, and stopped to stare. Saved! They paid in %4.</source>
        <translation>Numa noite de temporal, o farol apagou bem quando chegava um navio, carregado de %3 lá %2. %1 subiu e começou a %5 com uma lanterna. “O que é aquilo?”, gritaram os marujos, e pararam para olhar. Salvos! Pagaram com %4.</translation>
    </message>
    <message>
        <source>Two royal %3 came to %2 to be married, and %1 was asked to guard the cake. It had seven layers of %4. After the speeches and the %5, the bride cut the first slice. There, fast asleep, was the guard. “I was checking the inside.”</source>
        <translation>Um casal real de %3 foi se casar %2, e %1 ficou de vigiar o bolo. Eram sete andares de %4. Depois de discursar e de %5, a noiva cortou a primeira fatia. Lá dentro, no maior sono, estava %1. “Eu estava vigiando o recheio.”</translation>
    </message>
    <message>
        <source>%1 entered the great race to %2 in a car that ran on %4, and ate all the fuel before the start. The other drivers, all %3, laughed so hard that they could not steer. Our hero rolled downhill, happily %5, and won by a whisker.</source>
        <translation>%1 entrou na grande corrida %2 com um carro movido a %4 e comeu todo o combustível antes da largada. Os rivais, dez %3, riram tanto que nem conseguiam dirigir. %1 desceu a ladeira sem parar de %5 e venceu por um bigode.</translation>
    </message>
    <message>
        <source>The teacher was stuck on a bus to %2, so %1 took the class. Sport was an hour of %5, and art was painting %3. Then came maths: “If I have ten plates of %4 and you ask for three, how many have I got?” The answer was ten.</source>
        <translation>A professora ficou presa no trânsito %2, então %1 deu a aula. Educação física foi %5 por uma hora, e artes foi pintar %3. Depois, matemática: “Se tenho dez pratos de %4 e você me pede três, com quantos eu fico?” A resposta era dez.</translation>
    </message>
    <message>
        <source>A gang of %3 rode in from %2 to steal the town’s %4. Sheriff %1 met them at noon for a duel of %5. “This town isn’t big enough for all of us!” they growled. “I’m only small,” said the sheriff. They measured, and it was true.</source>
        <translation>Um bando de %3, que se escondia %2, veio roubar o estoque de %4 da cidade. %1, xerife, propôs um duelo: ver quem sabia %5 melhor. “Esta cidade é pequena demais para nós!”, rosnaram. “Eu ocupo pouco espaço”, disse %1. Mediram, e era verdade.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurprisePage</name>
    <message>
        <source>The wish will wait until you grant it.</source>
        <translation>O desejo espera até você realizá-lo.</translation>
    </message>
    <message>
        <source>Next surprise</source>
        <translation>Outra surpresa</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>I promise</source>
        <translation>Prometo</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>Que legal!</translation>
    </message>
    <message>
        <source>All quiet for today</source>
        <translation>Por hoje é só</translation>
    </message>
    <message>
        <source>A new surprise comes on every real day that you visit. Staying away costs you nothing.</source>
        <translation>Tem surpresa nova a cada dia de verdade em que você vem. Se faltar, não perde nada.</translation>
    </message>
</context>
<context>
    <name>ratcade::pet::SurpriseWords</name>
    <message>
        <source>Randy drops in</source>
        <translation>Visita do Randy</translation>
    </message>
    <message>
        <source>Randy from the rat store pops in to see %1. One apron pocket is wriggling, and the shop keys are missing again.</source>
        <translation>O Randy, da loja, passa para ver %1. Um bolso do avental está se mexendo, e as chaves sumiram de novo.</translation>
    </message>
    <message>
        <source>Peek in the pocket</source>
        <translation>Espiar o bolso</translation>
    </message>
    <message>
        <source>Out pops a rat you have never met, sitting on the keys. Randy introduces you.</source>
        <translation>Aparece um rato que você nunca viu, sentado nas chaves. O Randy apresenta vocês.</translation>
    </message>
    <message>
        <source>Hunt for the keys</source>
        <translation>Procurar as chaves</translation>
    </message>
    <message>
        <source>%1 sniffs them out in Randy’s other pocket. Randy blushes and pays a reward.</source>
        <translation>%1 fareja as chaves no outro bolso. O Randy fica vermelho e dá uma recompensa.</translation>
    </message>
    <message>
        <source>A house call</source>
        <translation>Consulta em casa</translation>
    </message>
    <message>
        <source>The cat next door</source>
        <translation>O gato do vizinho</translation>
    </message>
    <message>
        <source>A large ginger cat is staring in at the window. %1 stares right back, and seems to be winning.</source>
        <translation>Um gatão laranja está encarando pela janela. %1 encara de volta, e parece estar ganhando.</translation>
    </message>
    <message>
        <source>Keep staring</source>
        <translation>Continuar encarando</translation>
    </message>
    <message>
        <source>The cat blinks first! It slinks off in shame, leaving its bell collar for the winner.</source>
        <translation>O gato pisca primeiro! Sai envergonhado e deixa a coleira com guizo como troféu.</translation>
    </message>
    <message>
        <source>Ring its owner</source>
        <extracomment>To ring is to telephone.</extracomment>
        <translation>Ligar para o dono</translation>
    </message>
    <message>
        <source>The cat has been missing since breakfast. Its owner hurries round with a reward.</source>
        <translation>O gato estava sumido desde o café da manhã. O dono vem correndo com uma recompensa.</translation>
    </message>
    <message>
        <source>The young artist</source>
        <translation>A jovem artista</translation>
    </message>
    <message>
        <source>The child next door admires the painting in the cage, then draws %1 in crayon. The portrait has five legs.</source>
        <translation>A menina do vizinho admira o quadro da gaiola e desenha %1 com giz de cera. O retrato tem cinco patas.</translation>
    </message>
    <message>
        <source>Enter it in a show</source>
        <extracomment>“It” is the portrait, and the show is an art show.</extracomment>
        <translation>Levar a um concurso</translation>
    </message>
    <message>
        <source>It wins a prize! The judge especially likes the fifth leg.</source>
        <translation>Ganha um prêmio! O júri gostou principalmente da quinta pata.</translation>
    </message>
    <message>
        <source>Hang it in the shop</source>
        <extracomment>“It” is the portrait.</extracomment>
        <translation>Pendurar na loja</translation>
    </message>
    <message>
        <source>A customer at Randy’s loves it, and brings a rat of their own to meet the model.</source>
        <translation>Um cliente do Randy adora o retrato e traz o próprio rato para conhecer quem posou.</translation>
    </message>
    <message>
        <source>An old friend</source>
        <translation>Um velho amigo</translation>
    </message>
    <message>
        <source>One of your retired rats is back for tea, and shows %1 the old secret hiding place. The savings are still there!</source>
        <translation>Um dos seus ratos aposentados vem lanchar e mostra a %1 o velho esconderijo. As economias ainda estão lá!</translation>
    </message>
    <message>
        <source>A robin in the snow</source>
        <translation>Passarinho na neve</translation>
    </message>
    <message>
        <source>A very round robin lands beside %1 and looks hard at the seeds. Then at you. Then at the seeds.</source>
        <translation>Um passarinho bem redondo pousa ao lado de %1 e olha para as sementes. Depois para você. Depois para as sementes.</translation>
    </message>
    <message>
        <source>Share the seeds</source>
        <translation>Dividir as sementes</translation>
    </message>
    <message>
        <source>Take its picture</source>
        <translation>Tirar uma foto</translation>
    </message>
    <message>
        <source>The robin poses like a star, and the photo sells as a winter card.</source>
        <translation>O passarinho posa como um astro, e a foto é vendida como cartão de inverno.</translation>
    </message>
    <message>
        <source>A prickly problem</source>
        <translation>Um caso espinhoso</translation>
    </message>
    <message>
        <source>A hedgehog shuffles up to %1 with half the garden stuck to its back. It cannot reach any of it.</source>
        <translation>Um ouriço chega perto de %1 com meio jardim grudado nas costas. Ele não alcança nada.</translation>
    </message>
    <message>
        <source>Pull off the cone</source>
        <extracomment>A pine cone.</extracomment>
        <translation>Tirar a pinha</translation>
    </message>
    <message>
        <source>Pop! The hedgehog sighs with relief, and %1 keeps the pine cone.</source>
        <translation>Ploc! O ouriço suspira de alívio, e %1 fica com a pinha.</translation>
    </message>
    <message>
        <source>Brush off the leaves</source>
        <translation>Tirar as folhas</translation>
    </message>
    <message>
        <source>Under the third leaf is a coin. The hedgehog has no pockets, so it is yours.</source>
        <translation>Sob a terceira folha há uma moeda. O ouriço não tem bolsos, então ela é sua.</translation>
    </message>
    <message>
        <source>A tired bumblebee</source>
        <translation>Uma abelha cansada</translation>
    </message>
    <message>
        <source>The first bumblebee of spring bumps into a tulip and sits down for a rest. %1 hums to keep it company.</source>
        <translation>A primeira abelha da primavera tromba numa tulipa e senta para descansar. %1 faz “zum-zum” para lhe fazer companhia.</translation>
    </message>
    <message>
        <source>Follow it home</source>
        <translation>Seguir a abelha</translation>
    </message>
    <message>
        <source>It zigzags to a patch of fresh wheatgrass. You pot some up for the cage.</source>
        <translation>Ela voa em zigue-zague até uma graminha fresca. Você planta um pouco para a gaiola.</translation>
    </message>
    <message>
        <source>Call the beekeeper</source>
        <translation>Chamar o apicultor</translation>
    </message>
    <message>
        <source>The beekeeper knows just how to perk it up, and gives you a reward for caring.</source>
        <translation>O apicultor sabe bem como animá-la, e dá uma recompensa pelo seu cuidado.</translation>
    </message>
    <message>
        <source>A lucky ladybird</source>
        <translation>Joaninha da sorte</translation>
    </message>
    <message>
        <source>A ladybird lets %1 count its spots. Seven! That must be lucky, because there is a coin right under its leaf.</source>
        <translation>Uma joaninha deixa %1 contar suas pintas. Sete! Deve dar sorte, porque há uma moeda bem debaixo da folha dela.</translation>
    </message>
    <message>
        <source>Mistaken for a flower</source>
        <translation>Flor ou focinho?</translation>
    </message>
    <message>
        <source>A butterfly comes for the herbs and takes %1’s nose for a rose. To say sorry, it brings a real flower to wear.</source>
        <translation>Uma borboleta vem ver as ervas e confunde o focinho de %1 com uma rosa. Para se desculpar, traz uma flor de verdade.</translation>
    </message>
    <message>
        <source>A frog in the pool</source>
        <translation>Um sapo na piscina</translation>
    </message>
    <message>
        <source>There is a frog in the pea pool, wearing a pea on its head. It looks at %1 as if it had booked.</source>
        <translation>Há um sapo na piscina, com uma ervilha na cabeça. Ele olha para %1 como se tivesse reserva.</translation>
    </message>
    <message>
        <source>Charge for the swim</source>
        <translation>Cobrar o mergulho</translation>
    </message>
    <message>
        <source>The frog lives in a wishing well, so it pays in wet coins.</source>
        <translation>O sapo mora num poço dos desejos, então paga com moedas molhadas.</translation>
    </message>
    <message>
        <source>Let it swim for free</source>
        <translation>Deixar nadar de graça</translation>
    </message>
    <message>
        <source>Word gets round. Next time the frog brings a friend: a rat you have never met.</source>
        <translation>A notícia se espalha. O sapo volta com um amigo: um rato que você nunca viu.</translation>
    </message>
    <message>
        <source>A very slow guest</source>
        <translation>Uma visita bem lenta</translation>
    </message>
    <message>
        <source>A snail has come to lunch on the wheatgrass. It set off last Tuesday, so %1 lets it have the first bite.</source>
        <translation>Um caracol veio almoçar a graminha. Ele saiu de casa terça passada, então %1 lhe cede a primeira mordida.</translation>
    </message>
    <message>
        <source>Enter it in a race</source>
        <translation>Levar a uma corrida</translation>
    </message>
    <message>
        <source>The other snails fall asleep, and yours wins the prize by teatime.</source>
        <translation>Os outros caracóis pegam no sono, e o seu ganha o prêmio lá pela hora do lanche.</translation>
    </message>
    <message>
        <source>Carry it home</source>
        <translation>Dar uma carona</translation>
    </message>
    <message>
        <source>It lives in the shed, next to a tiny straw hat. The hat fits %1 perfectly.</source>
        <translation>Ele mora no galpão, ao lado de um chapeuzinho de palha. O chapéu serve direitinho em %1.</translation>
    </message>
    <message>
        <source>The moth’s big night</source>
        <translation>A noite da mariposa</translation>
    </message>
    <message>
        <source>A fluffy moth thinks the fairy lights are lots of small moons, and dances for each. %1 sells tickets to the show.</source>
        <translation>Uma mariposa felpuda acha que as luzes são várias luazinhas e dança para cada uma. %1 vende os ingressos.</translation>
    </message>
    <message>
        <source>A wise visitor</source>
        <translation>Uma visita sábia</translation>
    </message>
    <message>
        <source>An owl calls to borrow a book. %1 has already chewed through three, so the owl awards this great scholar a wizard’s hat.</source>
        <translation>Uma coruja vem pedir um livro. %1 já devorou três, a dentadas, e a coruja premia tanto saber com um chapéu de mago.</translation>
    </message>
    <message>
        <source>A mouse comes to tea</source>
        <translation>Camundongo para o chá</translation>
    </message>
    <message>
        <source>A very polite mouse is sitting in the teacup. It claims to be %1’s cousin, twice removed and much smaller.</source>
        <translation>Um camundongo muito educado está sentado na xícara. Diz que é primo de %1, bem distante e bem menor.</translation>
    </message>
    <message>
        <source>Ask about the family</source>
        <translation>Perguntar da família</translation>
    </message>
    <message>
        <source>The mouse knows everyone, and introduces a rat from the bigger side of the family.</source>
        <translation>O camundongo conhece todo mundo e apresenta um rato do lado grandão da família.</translation>
    </message>
    <message>
        <source>Serve some crumbs</source>
        <translation>Servir migalhas</translation>
    </message>
    <message>
        <source>The mouse eats eleven crumbs, bows, and leaves its best bow tie as a thank-you.</source>
        <translation>O camundongo come onze migalhas, agradece e deixa sua melhor gravatinha de presente.</translation>
    </message>
    <message>
        <source>The forgetful squirrel</source>
        <translation>O esquilo esquecido</translation>
    </message>
    <message>
        <source>A squirrel is sure it buried something in the dig box. Or was it the park? %1 offers to help.</source>
        <translation>Um esquilo jura que enterrou algo na caixa de cavar. Ou foi no parque? %1 se oferece para ajudar.</translation>
    </message>
    <message>
        <source>Dig on the left</source>
        <translation>Cavar à esquerda</translation>
    </message>
    <message>
        <source>One acorn, found! The squirrel is so pleased that it gives %1 its spare pine cone.</source>
        <translation>Uma noz! O esquilo fica tão feliz que dá a %1 sua pinha de reserva.</translation>
    </message>
    <message>
        <source>Dig on the right</source>
        <translation>Cavar à direita</translation>
    </message>
    <message>
        <source>No acorns here, only coins. The squirrel cannot eat those, so you may keep them.</source>
        <translation>Nada de nozes, só moedas. O esquilo não come isso, então pode ficar com elas.</translation>
    </message>
    <message>
        <source>A band of two</source>
        <extracomment>A band of musicians. The cricket is the insect.</extracomment>
        <translation>Que dupla!</translation>
    </message>
    <message>
        <source>A cricket turns up with a fiddle, and %1 joins in on the drum. They only know one song, but the coins pour in.</source>
        <translation>Um grilo chega com um violino, e %1 acompanha no tambor. A dupla só sabe uma música, mas chovem moedas.</translation>
    </message>
    <message>
        <source>Eight busy needles</source>
        <translation>Oito agulhas em ação</translation>
    </message>
    <message>
        <source>A spider slides down the rope with its knitting. It measures %1 twice and waits for your order.</source>
        <translation>Uma aranha desce pela corda com seu tricô. Ela mede %1 duas vezes e espera seu pedido.</translation>
    </message>
    <message>
        <source>Order a scarf</source>
        <translation>Pedir um cachecol</translation>
    </message>
    <message>
        <source>With eight legs, it takes four minutes. The scarf is only slightly sticky.</source>
        <translation>Com oito pernas, leva quatro minutos. O cachecol só gruda um pouquinho.</translation>
    </message>
    <message>
        <source>Order some lace</source>
        <translation>Pedir uma renda</translation>
    </message>
    <message>
        <source>The lace is so fine that it sells at the market before you have put it down.</source>
        <translation>A renda é tão fina que é vendida na feira antes mesmo de chegar à banca.</translation>
    </message>
    <message>
        <source>The magpie’s offer</source>
        <translation>A oferta da gralha</translation>
    </message>
    <message>
        <source>A magpie has fallen in love with the bird in the mirror. It offers %1 something shiny for five more minutes.</source>
        <translation>Uma gralha se apaixonou pela ave do espelho. Ela oferece a %1 algo brilhante por mais cinco minutos.</translation>
    </message>
    <message>
        <source>Take the pearls</source>
        <translation>Pegar as pérolas</translation>
    </message>
    <message>
        <source>%1 tries on the pearls while the magpie tells itself how lovely it looks.</source>
        <translation>%1 prova as pérolas enquanto a gralha diz a si mesma como está linda.</translation>
    </message>
    <message>
        <source>Take the coins</source>
        <translation>Pegar as moedas</translation>
    </message>
    <message>
        <source>The magpie counts out the coins without once looking away from the mirror.</source>
        <translation>A gralha conta as moedas sem tirar os olhos do espelho.</translation>
    </message>
    <message>
        <source>An upside-down guest</source>
        <translation>De ponta-cabeça</translation>
    </message>
    <message>
        <source>A bat hangs from the swing and tells %1 that the whole room is upside down. It pays for its stay with a coin, dropped “up” to the floor.</source>
        <translation>Um morcego se pendura no balanço e diz a %1 que a sala está de ponta-cabeça. Paga a estadia com uma moeda, que “sobe” até o chão.</translation>
    </message>
    <message>
        <source>Heads or tails?</source>
        <extracomment>The two sides of a coin. The story puns on a rat’s tail; any joke about a rat and a coin will do.</extracomment>
        <translation>Cara ou coroa?</translation>
    </message>
    <message>
        <source>%1 rolls a shiny coin out from under the sofa. It lands on tails, which every rat knows is the better side.</source>
        <translation>%1 tira uma moeda brilhante de baixo do sofá. Dá coroa, e agora %1 acha que é da realeza.</translation>
    </message>
    <message>
        <source>A splendid button</source>
        <translation>Um belo botão</translation>
    </message>
    <message>
        <source>%1 has found a big blue button, and has looked through all four holes. The view is the same in each.</source>
        <translation>%1 achou um botão azul enorme e olhou pelos quatro furos. A vista é a mesma em todos.</translation>
    </message>
    <message>
        <source>Sew it on a ribbon</source>
        <translation>Costurar numa fita</translation>
    </message>
    <message>
        <source>A snip, a stitch, and the button is the middle of a very smart bow tie.</source>
        <translation>Um corte, um ponto, e o botão vira o centro de uma gravatinha muito chique.</translation>
    </message>
    <message>
        <source>Find its coat</source>
        <translation>Procurar o casaco</translation>
    </message>
    <message>
        <source>It belongs to the postman, who has been chilly all week. He gives you a reward.</source>
        <translation>É do carteiro, que passou frio a semana toda. Ele dá uma recompensa.</translation>
    </message>
    <message>
        <source>The little brass key</source>
        <translation>A chavinha dourada</translation>
    </message>
    <message>
        <source>%1 drags a brass key out from behind the skirting board. Only two things in the house are locked.</source>
        <translation>%1 puxa uma chave dourada de trás do rodapé. Só há duas coisas trancadas na casa.</translation>
    </message>
    <message>
        <source>Try the money box</source>
        <translation>Tentar o cofrinho</translation>
    </message>
    <message>
        <source>Click! It is full of coins that you hid so well you forgot them.</source>
        <translation>Clique! Está cheio de moedas que você escondeu tão bem que esqueceu.</translation>
    </message>
    <message>
        <source>Try the old toy box</source>
        <translation>Tentar o velho baú</translation>
    </message>
    <message>
        <source>Creak! Inside is a little bell. %1 rings it until bedtime.</source>
        <translation>Nhec! Dentro há um sininho. %1 toca até a hora de dormir.</translation>
    </message>
    <message>
        <source>Something sparkly</source>
        <translation>Algo brilhante</translation>
    </message>
    <message>
        <source>%1 comes out of the flower bed with a diamond ring. The lady across the road has been looking for it for weeks.</source>
        <translation>%1 sai do canteiro com um anel de diamante. A vizinha da frente está atrás dele há semanas.</translation>
    </message>
    <message>
        <source>Post it to her</source>
        <translation>Mandar pelo correio</translation>
    </message>
    <message>
        <source>A thank-you card comes back, with a reward inside and a kiss for %1.</source>
        <translation>Chega um cartão de agradecimento, com uma recompensa e um beijo para %1.</translation>
    </message>
    <message>
        <source>Take it round</source>
        <translation>Levar até ela</translation>
    </message>
    <message>
        <source>She is so happy that she threads some spare pearls into a rat-sized necklace.</source>
        <translation>Ela fica tão feliz que faz um colar tamanho rato com umas pérolas que sobraram.</translation>
    </message>
    <message>
        <source>The runaway marble</source>
        <translation>A bolinha fujona</translation>
    </message>
    <message>
        <source>%1 chases a marble round the room, twice, and into a corner. It stops with a clink against a lost coin.</source>
        <translation>%1 persegue uma bola de gude por duas voltas na sala, até um canto. Plim! Ela bate numa moeda perdida.</translation>
    </message>
    <message>
        <source>The other slipper</source>
        <translation>A outra pantufa</translation>
    </message>
    <message>
        <source>So that is where your other slipper went. %1 has moved in, and it would be rude to ask for it back.</source>
        <translation>Então era aí que estava sua outra pantufa. %1 já mora nela, e seria feio pedir de volta.</translation>
    </message>
    <message>
        <source>A perfect fit</source>
        <translation>Sob medida</translation>
    </message>
    <message>
        <source>%1 has been through the sewing basket and found a thimble. You may think it is for fingers, but it is clearly a helmet.</source>
        <translation>%1 revirou a cesta de costura e achou um dedal. Você pode pensar que é para o dedo, mas é claro que é um elmo.</translation>
    </message>
    <message>
        <source>A treasure map</source>
        <translation>Mapa do tesouro</translation>
    </message>
    <message>
        <source>%1 has found a treasure map and eaten only one corner. Two red crosses are left.</source>
        <translation>%1 achou um mapa do tesouro e só comeu um canto. Sobraram duas cruzes vermelhas.</translation>
    </message>
    <message>
        <source>Dig by the palm tree</source>
        <translation>Cavar sob o coqueiro</translation>
    </message>
    <message>
        <source>A tin of coins! %1 is a little sad that it is not a tin of peas.</source>
        <translation>Uma lata de moedas! %1 fica um pouco triste por não ser de ervilhas.</translation>
    </message>
    <message>
        <source>Dig by the water</source>
        <translation>Cavar perto da água</translation>
    </message>
    <message>
        <source>The treasure is a big pink seashell, with the sound of the sea still in it.</source>
        <translation>O tesouro é uma grande concha rosa, ainda com o som do mar lá dentro.</translation>
    </message>
    <message>
        <source>A rare stamp</source>
        <translation>Um selo raro</translation>
    </message>
    <message>
        <source>While sorting the waste paper by size, %1 finds an old stamp. The cheese on it was printed upside down!</source>
        <translation>Ao separar papéis por tamanho, %1 acha um selo antigo. O queijo foi impresso de cabeça para baixo!</translation>
    </message>
    <message>
        <source>Sell it</source>
        <translation>Vender</translation>
    </message>
    <message>
        <source>A collector pays well for it, and does not even mind the tooth mark.</source>
        <translation>Um colecionador paga bem por ele, e nem liga para a marca de dente.</translation>
    </message>
    <message>
        <source>Post a letter</source>
        <translation>Mandar uma carta</translation>
    </message>
    <message>
        <source>A pen pal writes back, then comes to visit: a rat you have never met.</source>
        <translation>Alguém responde e depois vem visitar: um rato que você nunca viu.</translation>
    </message>
    <message>
        <source>A very old snail</source>
        <translation>Um caracol velhíssimo</translation>
    </message>
    <message>
        <source>At the bottom of the dig box, %1 finds a curly fossil. It is far too stale to eat, so the museum buys it.</source>
        <translation>No fundo da caixa de cavar, %1 acha um fóssil em espiral. Está velho demais para comer, então o museu compra.</translation>
    </message>
    <message>
        <source>A four-leaf clover</source>
        <translation>Trevo da sorte</translation>
    </message>
    <message>
        <source>%1 finds a four-leaf clover and, with a great effort, does not eat it. That very day, you win a raffle.</source>
        <translation>%1 acha um trevo de quatro folhas e, com muito esforço, não o come. No mesmo dia, você ganha uma rifa.</translation>
    </message>
    <message>
        <source>The sea in a shell</source>
        <translation>O mar numa concha</translation>
    </message>
    <message>
        <source>%1 finds a seashell and listens to it for ages. It has to come home with you, or you will never hear how it ends.</source>
        <translation>%1 acha uma concha e fica um tempão escutando. É preciso levá-la para casa, ou ninguém vai saber como termina.</translation>
    </message>
    <message>
        <source>The great pumpkin</source>
        <translation>A grande abóbora</translation>
    </message>
    <message>
        <source>%1 has found a pumpkin in the vegetable patch, and has been pushing it home for an hour. It has not moved.</source>
        <translation>%1 achou uma abóbora na horta e está empurrando para casa há uma hora. Ela não saiu do lugar.</translation>
    </message>
    <message>
        <source>Hollow it out</source>
        <translation>Tirar o miolo</translation>
    </message>
    <message>
        <source>You add a door, and %1 has the only house in town with walls you can eat.</source>
        <translation>Você abre uma porta, e %1 tem a única casa da cidade com paredes de comer.</translation>
    </message>
    <message>
        <source>Take it to the fair</source>
        <translation>Levar à exposição</translation>
    </message>
    <message>
        <source>It wins a prize! You turn the nibbled side to the wall.</source>
        <translation>Ganha um prêmio! Você vira o lado roído para a parede.</translation>
    </message>
    <message>
        <source>The lost mitten</source>
        <translation>A luva perdida</translation>
    </message>
    <message>
        <source>%1 finds a woolly mitten in the snow. It is a fine sleeping bag, with a spare room for the tail.</source>
        <translation>%1 acha uma luva de lã na neve. É um ótimo saco de dormir, com quarto extra para a cauda.</translation>
    </message>
    <message>
        <source>Make a hat</source>
        <translation>Fazer um gorro</translation>
    </message>
    <message>
        <source>The thumb is just the right size for a beanie. You even add a bobble.</source>
        <translation>O polegar tem o tamanho certinho de um gorro. Você até põe um pompom.</translation>
    </message>
    <message>
        <source>Find its owner</source>
        <translation>Procurar o dono</translation>
    </message>
    <message>
        <source>You look for a child with one cold hand. The family gives you a reward.</source>
        <translation>Você procura uma criança com uma mão gelada. A família dá uma recompensa.</translation>
    </message>
    <message>
        <source>Just a little something</source>
        <translation>Só um bocadinho</translation>
    </message>
    <message>
        <source>%1 has not had a treat for ages, possibly minutes. Give a treat, and a hidden coin may turn up in return.</source>
        <translation>%1 não ganha petisco há séculos, talvez minutos. Dê um, e pode aparecer uma moeda em troca.</translation>
    </message>
    <message>
        <source>An itchy spot</source>
        <translation>Que coceira!</translation>
    </message>
    <message>
        <source>There is one spot behind the ears that %1 cannot reach. Give your rat a stroke, and earn a tip for good service.</source>
        <translation>Há um lugarzinho atrás da orelha que %1 não alcança. Faça carinho e ganhe uma gorjeta pelo bom serviço.</translation>
    </message>
    <message>
        <source>Once upon a time</source>
        <translation>Era uma vez</translation>
    </message>
    <message>
        <source>%1 is tucked up and waiting, with a coin for the storyteller. Make up a story with a toy.</source>
        <translation>%1 espera na cama, com uma moeda para quem contar uma história. Crie uma com um brinquedo.</translation>
    </message>
    <message>
        <source>Ready for a close-up</source>
        <translation>Olha o passarinho!</translation>
    </message>
    <message>
        <source>%1 has washed every whisker and is holding a pose. Take a photo, and Randy will buy a copy for the shop.</source>
        <translation>%1 lavou cada bigode e está fazendo pose. Tire uma foto, e o Randy compra uma cópia para a loja.</translation>
    </message>
    <message>
        <source>The mighty hunter</source>
        <translation>A grande caçada</translation>
    </message>
    <message>
        <source>%1 feels like a tiger today, and there is a reward out for one wild feather. Dangle the feather until it is caught.</source>
        <translation>Hoje %1 se sente um tigre, e há recompensa por uma pena selvagem. Balance a pena até ela ser pega.</translation>
    </message>
    <message>
        <source>On the ball</source>
        <extracomment>An idiom for being alert. Any title about a ball will do.</extracomment>
        <translation>Com a bola toda</translation>
    </message>
    <message>
        <source>%1 keeps looking at the ball, then at you, then at a coin. It is a bribe. Roll the ball for your rat to chase.</source>
        <translation>%1 olha para a bola, para você e para uma moeda. É suborno. Role a bola para seu rato correr atrás.</translation>
    </message>
    <message>
        <source>Anything a dog can do</source>
        <translation>Melhor que cachorro</translation>
    </message>
    <message>
        <source>%1 saw a dog fetch a stick, and bets you a coin that rats do it better. Throw the pom-pom for your rat to fetch.</source>
        <translation>%1 viu um cão buscar um graveto e aposta uma moeda que rato faz melhor. Jogue o pompom para seu rato buscar.</translation>
    </message>
    <message>
        <source>A nose for clues</source>
        <translation>Faro de detetive</translation>
    </message>
    <message>
        <source>Detective %1 needs a case, and will share the reward. Hide some seeds and let your rat find them.</source>
        <translation>Detetive %1 precisa de um caso e divide a recompensa. Esconda sementes para seu rato achar.</translation>
    </message>
    <message>
        <source>Top of the class</source>
        <translation>Nota dez</translation>
    </message>
    <message>
        <source>%1 is early for school and has only eaten half the pencil. Pass a trick lesson together to win the class prize.</source>
        <translation>%1 chegou cedo à escola e só comeu meio lápis. Passem numa aula de truques para ganhar o prêmio da turma.</translation>
    </message>
    <message>
        <source>A change of scene</source>
        <translation>Novos ares</translation>
    </message>
    <message>
        <source>%1 has been frowning at the furniture all morning. Move something in the cage, and see what coins were under it.</source>
        <translation>%1 passou a manhã de cara feia para os móveis. Mude algo de lugar na gaiola e veja as moedas que havia embaixo.</translation>
    </message>
    <message>
        <source>Nothing to wear</source>
        <translation>Nada para vestir</translation>
    </message>
    <message>
        <source>Randy is paying for a fashion model, and %1 has nothing on but fur. Dress your rat in a hat or a collar.</source>
        <translation>O Randy está pagando por um desfile, e %1 só tem o próprio pelo. Ponha um chapéu ou colar no seu rato.</translation>
    </message>
    <message>
        <source>Ready, steady, squeak!</source>
        <extracomment>After “Ready, steady, go!”, which starts a race.</extracomment>
        <translation>Um, dois, três e… quic!</translation>
    </message>
    <message>
        <source>%1 has been doing stretches since dawn, and there is prize money waiting. Run the maze together.</source>
        <translation>%1 está se alongando desde cedo, e há prêmio em dinheiro. Corram juntos o labirinto.</translation>
    </message>
    <message>
        <source>A rumble of thunder</source>
        <translation>Ronco de trovão</translation>
    </message>
    <message>
        <source>Boom! %1 is not scared of the thunder at all, and is only under the blanket to check on it.</source>
        <translation>Cabrum! %1 não tem medo nenhum de trovão: só entrou debaixo da coberta para ver se ela está bem.</translation>
    </message>
    <message>
        <source>Build a shelter</source>
        <translation>Fazer um abrigo</translation>
    </message>
    <message>
        <source>A tissue box makes a soft, snug shelter. %1 decides to keep it for good.</source>
        <translation>Uma caixa de lenços vira um abrigo macio e quentinho. %1 resolve ficar com ela.</translation>
    </message>
    <message>
        <source>Cuddle up close</source>
        <translation>Ficar juntinhos</translation>
    </message>
    <message>
        <source>Everyone huddles together until the last rumble. Storms are good for friendships.</source>
        <translation>Todos ficam abraçados até o último trovão. Tempestades fazem bem à amizade.</translation>
    </message>
    <message>
        <source>Lights out!</source>
        <translation>Apagão!</translation>
    </message>
    <message>
        <source>The power has gone off. You bump into everything, so %1 takes charge and leads the way by whisker.</source>
        <translation>Acabou a luz. Você tromba em tudo, então %1 assume o comando e guia o caminho com os bigodes.</translation>
    </message>
    <message>
        <source>Look under the sofa</source>
        <translation>Olhar sob o sofá</translation>
    </message>
    <message>
        <source>You find the torch, and all the coins that ever rolled under there.</source>
        <translation>Você acha a lanterna e todas as moedas que já rolaram para lá.</translation>
    </message>
    <message>
        <source>Try the cupboard</source>
        <translation>Olhar no armário</translation>
    </message>
    <message>
        <source>No candles, but %1 finds an old teacup and is sitting in it when the lights come on.</source>
        <translation>Nada de velas, mas %1 acha uma xícara velha e já está lá dentro quando a luz volta.</translation>
    </message>
    <message>
        <source>The rainbow’s end</source>
        <translation>O fim do arco-íris</translation>
    </message>
    <message>
        <source>A rainbow comes down right in your flowerpot. %1 digs, just in case, and there really is a little gold.</source>
        <translation>Um arco-íris termina bem no seu vaso. %1 cava, por via das dúvidas, e tem mesmo um pouco de ouro.</translation>
    </message>
    <message>
        <source>A shooting star</source>
        <translation>Estrela cadente</translation>
    </message>
    <message>
        <source>A star whizzes across the night sky. %1 shuts both eyes tight. Quick, make a wish!</source>
        <translation>Uma estrela risca o céu da noite. %1 fecha bem os olhos. Rápido, faça um pedido!</translation>
    </message>
    <message>
        <source>Wish for riches</source>
        <translation>Pedir riqueza</translation>
    </message>
    <message>
        <source>In the morning there are coins in the food bowl. %1 would have preferred breakfast.</source>
        <translation>De manhã há moedas na tigela. %1 preferia que fosse comida.</translation>
    </message>
    <message>
        <source>Wish for a friend</source>
        <translation>Pedir um amigo</translation>
    </message>
    <message>
        <source>In the morning there is a scratch at the door. A rat you have never met says hello.</source>
        <translation>De manhã alguém arranha a porta. Um rato que você nunca viu diz oi.</translation>
    </message>
    <message>
        <source>A mystery parcel</source>
        <translation>Pacote misterioso</translation>
    </message>
    <message>
        <source>A parcel has come, addressed to “The Rat”. %1 has already started on one corner.</source>
        <translation>Chegou um pacote para “Rato”. %1 já começou por um dos cantos.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>It is a climbing rope from a secret admirer! %1 likes it nearly as much as the box.</source>
        <translation>É uma corda de um admirador secreto! %1 gosta dela quase tanto quanto da caixa.</translation>
    </message>
    <message>
        <source>Read the label</source>
        <translation>Ler a etiqueta</translation>
    </message>
    <message>
        <source>It is for a Mr Ratt at number nine. He gives you a reward, and ignores the corner.</source>
        <translation>É para o seu Renato, do número nove. Ele dá uma recompensa e finge não ver o canto.</translation>
    </message>
    <message>
        <source>A birthday, probably</source>
        <translation>Aniversário, talvez</translation>
    </message>
    <message>
        <source>%1 has decided that today is a birthday. Nobody can prove that it is not, so there is a cake.</source>
        <translation>%1 decidiu que hoje faz aniversário. Ninguém pode provar que não, então tem bolo.</translation>
    </message>
    <message>
        <source>Throw a party</source>
        <translation>Dar uma festa</translation>
    </message>
    <message>
        <source>There are games, peas and a party hat. %1 is already planning another for next week.</source>
        <translation>Tem brincadeira, ervilha e chapéu de festa. %1 já planeja outra para a semana que vem.</translation>
    </message>
    <message>
        <source>Open the card</source>
        <translation>Abrir o cartão</translation>
    </message>
    <message>
        <source>It is from Randy, who never forgets a rat. There is birthday money inside.</source>
        <translation>É do Randy, que nunca esquece um rato. Dentro há dinheiro de presente.</translation>
    </message>
    <message>
        <source>Pink snow</source>
        <translation>Neve cor-de-rosa</translation>
    </message>
    <message>
        <source>The cherry tree is dropping its blossom, and %1 tries to catch it all. One whole flower lands neatly behind an ear.</source>
        <translation>As flores da cerejeira estão caindo, e %1 tenta pegar todas. Uma inteirinha pousa bem atrás da orelha.</translation>
    </message>
    <message>
        <source>Too hot to scurry</source>
        <translation>Que calorão!</translation>
    </message>
    <message>
        <source>It is so hot that %1 has melted into a rat-shaped puddle. Only the whiskers are still working.</source>
        <translation>Está tão quente que %1 derreteu e virou uma poça em forma de rato. Só os bigodes ainda funcionam.</translation>
    </message>
    <message>
        <source>Make some shade</source>
        <translation>Fazer sombra</translation>
    </message>
    <message>
        <source>You weave a little straw hat. %1 turns slowly back into a rat.</source>
        <translation>Você trança um chapeuzinho de palha. Aos poucos, %1 volta a ser rato.</translation>
    </message>
    <message>
        <source>Sell frozen peas</source>
        <translation>Vender ervilha gelada</translation>
    </message>
    <message>
        <source>The whole street queues at your stall. %1 guards the peas by lying on them.</source>
        <translation>A rua toda faz fila na sua banca. %1 vigia as ervilhas deitando em cima delas.</translation>
    </message>
    <message>
        <source>The big leaf pile</source>
        <translation>O monte de folhas</translation>
    </message>
    <message>
        <source>You have just raked up all the leaves when %1 dives in. The pile is ruined, but there was a coin at the bottom.</source>
        <translation>Você mal juntou as folhas e %1 mergulha nelas. Adeus, monte! Mas havia uma moeda no fundo.</translation>
    </message>
    <message>
        <source>Snow day</source>
        <translation>Dia de neve</translation>
    </message>
    <message>
        <source>The garden has turned white overnight! %1 tastes the snow, thinks it over, and starts to build.</source>
        <translation>O jardim amanheceu branco! %1 prova a neve, pensa um pouco e começa a construir.</translation>
    </message>
    <message>
        <source>Build an igloo</source>
        <translation>Fazer um iglu</translation>
    </message>
    <message>
        <source>%1 loves it so much that you find one for the cage, of the kind that does not melt.</source>
        <translation>%1 gosta tanto que você arranja um para a gaiola, do tipo que não derrete.</translation>
    </message>
    <message>
        <source>Build a snow rat</source>
        <translation>Fazer um rato de neve</translation>
    </message>
    <message>
        <source>It wins the street’s snow contest. You collect the prize, and %1 eats the nose.</source>
        <translation>Ele vence o concurso de neve da rua. Você recebe o prêmio, e %1 come o nariz.</translation>
    </message>
    <message>
        <source>The great escape</source>
        <translation>A grande fuga</translation>
    </message>
    <message>
        <source>The cage door is open, and a trail of tiny footprints leads across the floor. %1 has gone exploring!</source>
        <translation>A gaiola está aberta, e uma trilha de pequenas pegadas cruza o chão. %1 saiu para explorar!</translation>
    </message>
    <message>
        <source>Follow the prints</source>
        <translation>Seguir as pegadas</translation>
    </message>
    <message>
        <source>You find %1 behind the curtain, chatting to a rat you have never met.</source>
        <translation>Você acha %1 atrás da cortina, de papo com um rato que você nunca viu.</translation>
    </message>
    <message>
        <source>Rattle the treat tin</source>
        <translation>Sacudir os petiscos</translation>
    </message>
    <message>
        <source>%1 is back in two seconds, covered in fluff and carrying a coin.</source>
        <translation>%1 volta em dois segundos, com poeira até as orelhas e uma moeda.</translation>
    </message>
    <message>
        <source>The zoomies</source>
        <extracomment>A pet’s sudden fit of happy running about.</extracomment>
        <translation>A mil por hora</translation>
    </message>
    <message>
        <source>%1 does nine laps of the room for no reason at all. On the last lap a cushion goes flying, and out fall some coins.</source>
        <translation>%1 dá nove voltas na sala sem motivo nenhum. Na última, uma almofada sai voando e caem umas moedas.</translation>
    </message>
    <message>
        <source>The sleepwalker</source>
        <translation>O rato sonâmbulo</translation>
    </message>
    <message>
        <source>%1 is marching across the floor, fast asleep, paws out in front. It seems to be an important errand.</source>
        <translation>%1 marcha pelo chão no maior sono, com as patas esticadas. Parece ser um assunto importante.</translation>
    </message>
    <message>
        <source>Steer gently to bed</source>
        <translation>Guiar até a cama</translation>
    </message>
    <message>
        <source>%1 climbs into your slipper instead, and snores. It is a rat bed now.</source>
        <translation>%1 prefere entrar na sua pantufa, e ronca. Agora ela é cama de rato.</translation>
    </message>
    <message>
        <source>Tiptoe behind</source>
        <translation>Seguir de mansinho</translation>
    </message>
    <message>
        <source>%1 leads you straight to some lost coins, and remembers nothing in the morning.</source>
        <translation>%1 leva você direto a umas moedas perdidas e, de manhã, não se lembra de nada.</translation>
    </message>
    <message>
        <source>A good clear-out</source>
        <translation>Dia de faxina</translation>
    </message>
    <message>
        <source>%1 has swept the whole cage and sorted the rubbish into piles: fluff, more fluff, and money. You may have the money.</source>
        <translation>%1 varreu a gaiola toda e separou o lixo em montes: fiapos, mais fiapos e dinheiro. Pode ficar com o dinheiro.</translation>
    </message>
    <message>
        <source>Up your sleeve</source>
        <translation>Rato na manga</translation>
    </message>
    <message>
        <source>%1 has moved into the sleeve of your old jumper, and has no plans to come out this year.</source>
        <translation>%1 se mudou para a manga do seu suéter velho e não pretende sair este ano.</translation>
    </message>
    <message>
        <source>Give up the sleeve</source>
        <translation>Ceder a manga</translation>
    </message>
    <message>
        <source>You snip off the cuff and sew it into a beanie. Now %1 can take the sleeve everywhere.</source>
        <translation>Você corta o punho e costura um gorro. Agora %1 pode levar a manga a todo lugar.</translation>
    </message>
    <message>
        <source>Tickle the far end</source>
        <translation>Fazer cócegas</translation>
    </message>
    <message>
        <source>%1 shoots out like a cork, along with the coins you lost last winter.</source>
        <translation>%1 sai como uma rolha, junto com as moedas que você perdeu no inverno passado.</translation>
    </message>
    <message>
        <source>Hic!</source>
        <extracomment>The sound of a hiccup.</extracomment>
        <translation>Hic!</translation>
    </message>
    <message>
        <source>Little %1 has the hiccups, and leaves the ground with every one. Hic! There goes another.</source>
        <translation>%1, ainda filhote, está com soluço e sai do chão a cada um. Hic! Lá vai mais um.</translation>
    </message>
    <message>
        <source>Offer some water</source>
        <translation>Oferecer água</translation>
    </message>
    <message>
        <source>One last huge hiccup bounces %1 off the bedding. There was a coin underneath!</source>
        <translation>Um último soluço enorme faz %1 pular da forração. Havia uma moeda embaixo!</translation>
    </message>
    <message>
        <source>Shout “Surprise!”</source>
        <translation>Gritar “Surpresa!”</translation>
    </message>
    <message>
        <source>It works! You put on a party hat to do it properly, and %1 gets to keep it.</source>
        <translation>Funciona! Você põe um chapéu de festa para fazer direito, e %1 fica com ele.</translation>
    </message>
    <message>
        <source>The good old days</source>
        <translation>Bons tempos</translation>
    </message>
    <message>
        <source>%1 dozes over the photo album, dreaming of when peas were bigger. Tucked in the last page is some forgotten money.</source>
        <translation>%1 cochila sobre o álbum, sonhando com o tempo em que as ervilhas eram maiores. Na última página há um dinheiro esquecido.</translation>
    </message>
    <message>
        <source>The last pea</source>
        <translation>A última ervilha</translation>
    </message>
    <message>
        <source>There are two rats and only one pea. %1 saw it first, but the other rat sniffed it first. Nobody is speaking.</source>
        <translation>São dois ratos e uma só ervilha. %1 viu primeiro, mas o outro cheirou primeiro. Ninguém se fala.</translation>
    </message>
    <message>
        <source>Cut it in half</source>
        <translation>Cortar ao meio</translation>
    </message>
    <message>
        <source>They check that the halves are equal, then munch side by side. That feels much better.</source>
        <translation>Eles conferem se as metades são iguais e comem lado a lado. Bem melhor assim.</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>Jogar uma moeda</translation>
    </message>
    <message>
        <source>The coin rolls under the bowl, where you find several more. Meanwhile, the pea vanishes.</source>
        <translation>A moeda rola para baixo da tigela, onde há várias outras. Enquanto isso, a ervilha some.</translation>
    </message>
    <message>
        <source>A picnic for two</source>
        <translation>Piquenique a dois</translation>
    </message>
    <message>
        <source>%1 lays out a picnic on a handkerchief. The two friends each save the best berry for the other, and end up closer than ever.</source>
        <translation>%1 arma um piquenique num lenço. Cada rato guarda a melhor frutinha para o outro, e os dois ficam mais amigos do que nunca.</translation>
    </message>
    <message>
        <source>To the rescue!</source>
        <translation>Ao resgate!</translation>
    </message>
    <message>
        <source>%1’s best friend is stuck in a watering can, so %1 pulls and pulls. Pop! The local paper pays for the story.</source>
        <translation>O melhor amigo de %1 entalou num regador, e %1 puxa e puxa. Ploc! O jornal do bairro paga pela história.</translation>
    </message>
    <message>
        <source>The vet was passing, so she listens to %1’s heart. %1 listens to hers, and gets a neckerchief for being such a good doctor.</source>
        <translation>O veterinário passa por aqui e escuta o coração de %1. %1 escuta o dele e ganha uma bandana pela ótima consulta.</translation>
    </message>
    <message>
        <source>The robin returns with a strip of orange wool from its nest. It makes a perfect scarf.</source>
        <translation>O passarinho volta com uma tira de lã laranja do ninho. Dá um cachecol perfeito.</translation>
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
    <name>ratcade::rps::Banter</name>
    <message>
        <source>Fooled you!</source>
        <translation>Te enganei!</translation>
    </message>
    <message>
        <source>You called my bluff!</source>
        <translation>Você sacou meu blefe!</translation>
    </message>
    <message>
        <source>Beep. Dice loaded. I mean: ready.</source>
        <extracomment>The robot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Bip. Dados viciados. Digo: prontos.</translation>
    </message>
    <message>
        <source>This streak means nothing. Beep!</source>
        <translation>Essa sequência é puro acaso. Bip!</translation>
    </message>
    <message>
        <source>Checking my wires…</source>
        <translation>Conferindo meus fios…</translation>
    </message>
    <message>
        <source>One more game. Fans at full speed.</source>
        <translation>Mais uma. Ventoinhas no máximo.</translation>
    </message>
    <message>
        <source>Victory! I have no idea how.</source>
        <translation>Vitória! Nem sei como.</translation>
    </message>
    <message>
        <source>Does not compute. Well played.</source>
        <translation>Erro de cálculo. Mandou bem.</translation>
    </message>
    <message>
        <source>What a lovely paw you have.</source>
        <extracomment>The cat greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Que patinha linda você tem.</translation>
    </message>
    <message>
        <source>Purr. I learned from the best.</source>
        <translation>Rom-rom. Aprendi tudo com você.</translation>
    </message>
    <message>
        <source>Hiss! That was my idea!</source>
        <translation>Fsss! A ideia era minha!</translation>
    </message>
    <message>
        <source>My tail is twitching.</source>
        <translation>Meu rabo não para quieto.</translation>
    </message>
    <message>
        <source>Time for a victory nap.</source>
        <translation>Hora da soneca da vitória.</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>Foi de propósito.</translation>
    </message>
    <message>
        <source>Right on time. Shall we?</source>
        <extracomment>The alarm clock greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Bem na hora. Vamos?</translation>
    </message>
    <message>
        <source>Like clockwork!</source>
        <translation>Feito um reloginho!</translation>
    </message>
    <message>
        <source>I must be running slow.</source>
        <translation>Devo estar atrasando.</translation>
    </message>
    <message>
        <source>One minute to midnight!</source>
        <translation>Um minuto para a meia-noite!</translation>
    </message>
    <message>
        <source>Rrring! Your time is up!</source>
        <translation>Trrrim! Seu tempo acabou!</translation>
    </message>
    <message>
        <source>I need winding up.</source>
        <translation>Preciso que me deem corda.</translation>
    </message>
    <message>
        <source>No hurry, youngster.</source>
        <extracomment>The tortoise greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Sem pressa, jovem.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Devagar se vai ao longe.</translation>
    </message>
    <message>
        <source>I may go back into my shell.</source>
        <translation>Acho que vou voltar pro casco.</translation>
    </message>
    <message>
        <source>Such excitement, at my age!</source>
        <translation>Quanta emoção, na minha idade!</translation>
    </message>
    <message>
        <source>The hare said the same.</source>
        <translation>A lebre também não acreditou.</translation>
    </message>
    <message>
        <source>Well, well. First time in a century.</source>
        <translation>Ora, ora. A primeira em um século.</translation>
    </message>
    <message>
        <source>I knew that you would come.</source>
        <extracomment>The owl greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Eu sabia que você viria.</translation>
    </message>
    <message>
        <source>You are an open book.</source>
        <translation>Você é um livro aberto.</translation>
    </message>
    <message>
        <source>The mists are clouding over…</source>
        <translation>A névoa encobre minha visão…</translation>
    </message>
    <message>
        <source>I have seen how this ends.</source>
        <translation>Já vi como isso termina.</translation>
    </message>
    <message>
        <source>Just as I foresaw.</source>
        <translation>Exatamente como previ.</translation>
    </message>
    <message>
        <source>Whoo are you? I never saw it coming.</source>
        <translation>Uh-uuh! Por essa eu não esperava.</translation>
    </message>
    <message>
        <source>Hello, small friend.</source>
        <extracomment>The bear greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Olá, pessoinha.</translation>
    </message>
    <message>
        <source>Ho ho! Solid as a mountain.</source>
        <translation>Ho ho! Firme como uma montanha.</translation>
    </message>
    <message>
        <source>Hm. Why does this keep happening?</source>
        <translation>Hum. Por que isso vive acontecendo?</translation>
    </message>
    <message>
        <source>Grr. Big moment.</source>
        <translation>Grr. É agora.</translation>
    </message>
    <message>
        <source>Honey for everyone!</source>
        <translation>Mel para todo mundo!</translation>
    </message>
    <message>
        <source>Wake me in the spring.</source>
        <translation>Me acorde na primavera.</translation>
    </message>
    <message>
        <source>Ahoy, ahoy!</source>
        <extracomment>The crab greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Ó de bordo, ó de bordo!</translation>
    </message>
    <message>
        <source>Snip, snap! Snip, snap!</source>
        <translation>Tec, tec! Tec, tec!</translation>
    </message>
    <message>
        <source>Oh dear, oh dear.</source>
        <translation>Ai, ai. Ai, ai.</translation>
    </message>
    <message>
        <source>Steady, steady…</source>
        <translation>Calma, calma…</translation>
    </message>
    <message>
        <source>Hooray, hooray!</source>
        <translation>Viva, viva!</translation>
    </message>
    <message>
        <source>Sunk! Sunk!</source>
        <translation>Afundei! Afundei!</translation>
    </message>
    <message>
        <source>Nobody can tell what I am thinking!</source>
        <extracomment>The rabbit greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Ninguém sabe o que estou pensando!</translation>
    </message>
    <message>
        <source>Hop, hop, hooray!</source>
        <translation>Pula, pula, urra!</translation>
    </message>
    <message>
        <source>How do you keep knowing?</source>
        <translation>Como é que você sempre sabe?</translation>
    </message>
    <message>
        <source>My heart is thumping!</source>
        <translation>Meu coração está aos pulos!</translation>
    </message>
    <message>
        <source>Carrots are on me!</source>
        <translation>As cenouras são por minha conta!</translation>
    </message>
    <message>
        <source>Was it something I wiggled?</source>
        <translation>Será que mexi algo sem querer?</translation>
    </message>
    <message>
        <source>Ribbit! Let’s hop to it.</source>
        <extracomment>The frog greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Croac! Vamos pular pro jogo.</translation>
    </message>
    <message>
        <source>Leaps and bounds ahead!</source>
        <translation>Estou muitos pulos à frente!</translation>
    </message>
    <message>
        <source>This time it will work. It will!</source>
        <translation>Desta vez vai dar certo. Vai, sim!</translation>
    </message>
    <message>
        <source>I have a frog in my throat.</source>
        <translation>Estou com um sapo na garganta.</translation>
    </message>
    <message>
        <source>Queen of the pond!</source>
        <translation>A rainha da lagoa!</translation>
    </message>
    <message>
        <source>Croak. Back to my lily pad.</source>
        <translation>Croac. Vou voltar pro brejo.</translation>
    </message>
    <message>
        <source>I know all your tricks.</source>
        <extracomment>The fox greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Conheço todos os seus truques.</translation>
    </message>
    <message>
        <source>Too sly for you?</source>
        <translation>Muita esperteza pra você?</translation>
    </message>
    <message>
        <source>But that would have worked last time!</source>
        <translation>Mas na anterior teria dado certo!</translation>
    </message>
    <message>
        <source>Now for my cleverest plan.</source>
        <translation>Agora, meu plano mais esperto.</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>Coisa de raposa velha!</translation>
    </message>
    <message>
        <source>Those grapes were sour anyway.</source>
        <translation>As uvas estavam verdes mesmo.</translation>
    </message>
    <message>
        <source>Hello! … Hello!</source>
        <extracomment>The parrot greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Olá! … Olá!</translation>
    </message>
    <message>
        <source>Who’s a clever bird?</source>
        <translation>Quem é o louro esperto?</translation>
    </message>
    <message>
        <source>Squawk! Feathers ruffled!</source>
        <translation>Currupaco! Que pena, que pena!</translation>
    </message>
    <message>
        <source>Last chance! … Last chance!</source>
        <translation>Última chance! … Última chance!</translation>
    </message>
    <message>
        <source>Crackers for the winner!</source>
        <translation>Biscoito pro louro campeão!</translation>
    </message>
    <message>
        <source>Well played! … Well played!</source>
        <translation>Mandou bem! … Mandou bem!</translation>
    </message>
    <message>
        <source>One, two, three. All present.</source>
        <extracomment>The elephant greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Um, dois, três. Tudo aqui.</translation>
    </message>
    <message>
        <source>It all adds up.</source>
        <translation>As contas batem.</translation>
    </message>
    <message>
        <source>Let me count that again.</source>
        <translation>Deixa eu contar de novo.</translation>
    </message>
    <message>
        <source>By my count, this is it.</source>
        <translation>Pelas minhas contas, é agora.</translation>
    </message>
    <message>
        <source>A ton of fun. I weighed it.</source>
        <translation>Uma tonelada de diversão. Eu pesei.</translation>
    </message>
    <message>
        <source>I shall never forget this.</source>
        <translation>Nunca vou me esquecer disso.</translation>
    </message>
    <message>
        <source>Would this face lie to you?</source>
        <extracomment>The raccoon greets you. Then: its winning streak, its losing streak, match point, it has won, it has lost.</extracomment>
        <translation>Esta carinha mentiria pra você?</translation>
    </message>
    <message>
        <source>Like taking sweets from a bin.</source>
        <translation>Fácil como tirar doce de lixeira.</translation>
    </message>
    <message>
        <source>You are no fun to rob.</source>
        <translation>Roubar você não tem graça.</translation>
    </message>
    <message>
        <source>Trust me. Just this once.</source>
        <translation>Confie em mim. Só desta vez.</translation>
    </message>
    <message>
        <source>I’ll take that, thank you!</source>
        <translation>Isso fica comigo, obrigado!</translation>
    </message>
    <message>
        <source>It’s a fair cop.</source>
        <translation>Fui pego com a boca na botija.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::BoutSummary</name>
    <message>
        <source>%1 takes the series!</source>
        <translation>%1 levou a série!</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Manias</translation>
    </message>
    <message>
        <source>Nobody was easier to read: the Mind Reader guessed %L1 of %L2 throws for both.</source>
        <translation>Ninguém foi mais previsível: a Vidente acertou %L1 de %L2 jogadas de cada um.</translation>
    </message>
    <message>
        <source>Easier to read: %4. The Mind Reader guessed %L1 of those %L2 throws, and %L3 of the other’s.</source>
        <extracomment>%4 is a player&apos;s name.</extracomment>
        <translation>Mais previsível: %4. A Vidente acertou %L1 dessas %L2 jogadas, e %L3 das do rival.</translation>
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
        <translation>A placa diz: %1.</translation>
    </message>
    <message>
        <source>The ears are curled up.</source>
        <translation>As orelhas estão enroladas.</translation>
    </message>
    <message>
        <source>The ears lie flat.</source>
        <translation>As orelhas estão deitadas.</translation>
    </message>
    <message>
        <source>The ears are crossed.</source>
        <translation>As orelhas estão cruzadas.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::CharacterWords</name>
    <message>
        <source>Computer</source>
        <translation>Computador</translation>
    </message>
    <message>
        <source>Marmalade</source>
        <extracomment>A ginger cat.</extracomment>
        <translation>Paçoca</translation>
    </message>
    <message>
        <source>Tick-Tock</source>
        <extracomment>An alarm clock.</extracomment>
        <translation>Tic-Tac</translation>
    </message>
    <message>
        <source>Old Moss</source>
        <extracomment>A tortoise.</extracomment>
        <translation>Vô Musgo</translation>
    </message>
    <message>
        <source>Mind Reader</source>
        <extracomment>An owl.</extracomment>
        <translation>Vidente</translation>
    </message>
    <message>
        <source>Throws at random. Nobody can read it, and it reads nobody.</source>
        <translation>Joga ao acaso. Ninguém o decifra, e ele não decifra ninguém.</translation>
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
        <source>The Mind Reader wins.</source>
        <extracomment>%1 is the name of an opponent.</extracomment>
        <translation>A Vidente venceu.</translation>
    </message>
    <message>
        <source>The computer takes the series.</source>
        <translation>O computador levou a série.</translation>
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
    <message>
        <source>Boulder</source>
        <extracomment>The name of a bear.</extracomment>
        <translation>Pedregulho</translation>
    </message>
    <message>
        <source>Pinch</source>
        <extracomment>The name of a crab.</extracomment>
        <translation>Belisco</translation>
    </message>
    <message>
        <source>Clover</source>
        <extracomment>The name of a rabbit, a she.</extracomment>
        <translation>Florzinha</translation>
    </message>
    <message>
        <source>Puddle</source>
        <extracomment>The name of a frog, a she.</extracomment>
        <translation>Pocinha</translation>
    </message>
    <message>
        <source>Rusty</source>
        <extracomment>The name of a fox.</extracomment>
        <translation>Ferrugem</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot.</extracomment>
        <translation>Eco</translation>
    </message>
    <message>
        <source>Tally</source>
        <extracomment>The name of an elephant, a she, who counts everything.</extracomment>
        <translation>Continha</translation>
    </message>
    <message>
        <source>Bandit</source>
        <extracomment>The name of a raccoon.</extracomment>
        <translation>Gatuno</translation>
    </message>
    <message>
        <source>Never takes her eyes off your hand.</source>
        <translation>Não tira os olhos da sua mão.</translation>
    </message>
    <message>
        <source>Is as regular as clockwork.</source>
        <translation>É certinho como um relógio.</translation>
    </message>
    <message>
        <source>Hates to change his mind.</source>
        <translation>Detesta mudar de ideia.</translation>
    </message>
    <message>
        <source>Knows what he likes.</source>
        <translation>Sabe bem do que gosta.</translation>
    </message>
    <message>
        <source>Has two claws, and both want a turn.</source>
        <translation>Tem duas garras, e as duas querem jogar.</translation>
    </message>
    <message>
        <source>Cannot keep a secret. Look at her closely.</source>
        <translation>Não sabe guardar segredo. Olhe bem para ela.</translation>
    </message>
    <message>
        <source>Only sits still when she is sulking.</source>
        <translation>Só para quieta quando está emburrada.</translation>
    </message>
    <message>
        <source>Is always ready for what you did a moment ago.</source>
        <translation>Vive pronto para o que você acabou de fazer.</translation>
    </message>
    <message>
        <source>Takes a while to answer.</source>
        <translation>Demora um pouco para responder.</translation>
    </message>
    <message>
        <source>Counts everything and forgets nothing.</source>
        <translation>Conta tudo e não esquece nada.</translation>
    </message>
    <message>
        <source>Tells you what he will throw. Would he lie?</source>
        <translation>Avisa o que vai jogar. Será que mentiria?</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 venceu.</translation>
    </message>
    <message>
        <source>%1 takes the series.</source>
        <translation>%1 levou a série.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::DuelView</name>
    <message>
        <source>You: %1. Your opponent: %2.</source>
        <extracomment>Each placeholder is Rock, Paper or Scissors.</extracomment>
        <translation>Você: %1. Seu rival: %2.</translation>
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
        <translation>Jogador %L1</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HabitWords</name>
    <message>
        <source>Copycat</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Copia e cola</translation>
    </message>
    <message>
        <source>Mostly copies your last throw.</source>
        <translation>Costuma copiar sua última jogada.</translation>
    </message>
    <message>
        <source>Throw what beats your own last throw.</source>
        <translation>Jogue o que vence a sua própria última jogada.</translation>
    </message>
    <message>
        <source>Round and round</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Roda-roda</translation>
    </message>
    <message>
        <source>Mostly goes round: rock, paper, scissors.</source>
        <translation>Costuma girar: pedra, papel, tesoura.</translation>
    </message>
    <message>
        <source>Throw what loses to the last throw shown.</source>
        <translation>Jogue o que perde para a última jogada do rival.</translation>
    </message>
    <message>
        <source>If it works, keep it</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Deu certo, repete</translation>
    </message>
    <message>
        <source>Mostly keeps a throw until it loses, then picks what would have won.</source>
        <translation>Costuma manter a jogada até perder; aí escolhe a que teria vencido.</translation>
    </message>
    <message>
        <source>After a win, throw what loses to your winner. Otherwise beat the last throw shown.</source>
        <translation>Se venceu, jogue o que perde para a sua jogada vencedora. Senão, vença a última do rival.</translation>
    </message>
    <message>
        <source>One favourite</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>A favorita</translation>
    </message>
    <message>
        <source>Mostly throws rock.</source>
        <translation>Costuma jogar pedra.</translation>
    </message>
    <message>
        <source>Throw paper.</source>
        <translation>Jogue papel.</translation>
    </message>
    <message>
        <source>Two of each</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>De dois em dois</translation>
    </message>
    <message>
        <source>Mostly makes each throw twice in a row.</source>
        <translation>Costuma fazer cada jogada duas vezes seguidas.</translation>
    </message>
    <message>
        <source>When a throw is new, beat it next time.</source>
        <translation>Quando a jogada for nova, vença-a na rodada seguinte.</translation>
    </message>
    <message>
        <source>Telltale ears</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Orelha dedo-duro</translation>
    </message>
    <message>
        <source>The ears mostly show the throw: curled for rock, flat for paper, crossed for scissors.</source>
        <translation>As orelhas costumam mostrar a jogada: enroladas, pedra; deitadas, papel; cruzadas, tesoura.</translation>
    </message>
    <message>
        <source>Beat what the ears show.</source>
        <translation>Vença o que as orelhas mostram.</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Tente outra vez</translation>
    </message>
    <message>
        <source>Mostly repeats a throw that lost, and otherwise goes round backwards.</source>
        <translation>Costuma repetir a jogada que perdeu; se não perdeu, gira ao contrário.</translation>
    </message>
    <message>
        <source>After a win, repeat your throw. Otherwise copy the last throw shown.</source>
        <translation>Se venceu, repita sua jogada. Senão, copie a última do rival.</translation>
    </message>
    <message>
        <source>One step late</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Um passo atrás</translation>
    </message>
    <message>
        <source>Mostly throws what beats your last throw.</source>
        <translation>Costuma jogar o que vence sua última jogada.</translation>
    </message>
    <message>
        <source>Throw what loses to your own last throw.</source>
        <translation>Jogue o que perde para a sua própria última jogada.</translation>
    </message>
    <message>
        <source>Slow echo</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Eco lento</translation>
    </message>
    <message>
        <source>Mostly copies the throw that you made before your last one.</source>
        <translation>Costuma copiar sua penúltima jogada.</translation>
    </message>
    <message>
        <source>Beat what you threw two games ago.</source>
        <translation>Vença o que você jogou duas rodadas atrás.</translation>
    </message>
    <message>
        <source>Keeping count</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>Tudo na conta</translation>
    </message>
    <message>
        <source>Mostly throws what beats the throw that you have used most.</source>
        <translation>Costuma jogar o que vence sua jogada mais usada.</translation>
    </message>
    <message>
        <source>Throw what loses to your most used throw.</source>
        <translation>Jogue o que perde para a sua jogada mais usada.</translation>
    </message>
    <message>
        <source>The bluff</source>
        <extracomment>The short name of an opponent&apos;s habit. The next two texts are the habit, and how the player beats it.</extracomment>
        <translation>O blefe</translation>
    </message>
    <message>
        <source>Mostly throws what loses to the sign, but tells the truth just after losing.</source>
        <translation>Costuma jogar o que perde para a placa, mas diz a verdade logo depois de perder.</translation>
    </message>
    <message>
        <source>Throw what the sign shows. After a win, beat the sign.</source>
        <translation>Jogue o que a placa mostra. Se venceu, jogue o que vence a placa.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::HiddenThrowPanel</name>
    <message>
        <source>%1, click while the other looks away. Or both use your keys.</source>
        <translation>%1, clique sem o rival olhar. Ou cada um usa suas teclas.</translation>
    </message>
    <message>
        <source>%1, make your throw!</source>
        <translation>%1, faça sua jogada!</translation>
    </message>
    <message>
        <source>%1: press %2 for rock, %3 for paper, %4 for scissors.</source>
        <extracomment>A player&apos;s name, and three number keys.</extracomment>
        <translation>%1: aperte %2 para pedra, %3 para papel, %4 para tesoura.</translation>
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
    <name>ratcade::rps::KnockoutPage</name>
    <message>
        <source>New players</source>
        <translation>Novos jogadores</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Novo torneio</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Stop before anyone has won?</source>
        <translation>Parar antes de alguém vencer?</translation>
    </message>
    <message>
        <source>The score so far will be lost.</source>
        <translation>O placar até aqui será perdido.</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>The champion: %1!</source>
        <translation>O título é de %1!</translation>
    </message>
    <message>
        <source>Up next: %1 and %2</source>
        <translation>A seguir: %1 e %2</translation>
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
        <translation>Dois jogadores, um computador</translation>
    </message>
    <message>
        <source>Knock-out tournament</source>
        <translation>Torneio mata-mata</translation>
    </message>
    <message>
        <source>Both throws stay hidden until both are made. Who is easier to read?</source>
        <translation>As jogadas ficam ocultas até os dois jogarem. Quem é mais previsível?</translation>
    </message>
    <message>
        <source>Click a place to give it to a person or to a surprise guest.</source>
        <translation>Clique em uma vaga para dá-la a uma pessoa ou a um rival surpresa.</translation>
    </message>
    <message>
        <source>Surprise guest</source>
        <translation>Rival surpresa</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message numerus="yes">
        <source>%Ln place(s)</source>
        <translation>
            <numerusform>%Ln vaga</numerusform>
            <numerusform>%Ln vagas</numerusform>
        </translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Meta: %L1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::LadderPage</name>
    <message>
        <source>You have climbed the whole ladder!</source>
        <translation>Você subiu a escada toda!</translation>
    </message>
    <message>
        <source>The ladder: %L1 of %L2 beaten</source>
        <translation>Escada: %L1 de %L2 vencidos</translation>
    </message>
    <message>
        <source>Beat everyone below first.</source>
        <translation>Vença antes todos os de baixo.</translation>
    </message>
    <message>
        <source>Be the first to %L1, and win a trophy for the cage.</source>
        <translation>Chegue primeiro a %L1 e ganhe um troféu para a gaiola.</translation>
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
        <translation>Você</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Placar final</translation>
    </message>
    <message>
        <source>Match point!</source>
        <translation>Ponto decisivo!</translation>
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
        <extracomment>%1 is a player&apos;s name.</extracomment>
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
        <translation>Voltar</translation>
    </message>
    <message>
        <source>What is the habit?</source>
        <translation>Qual é a mania?</translation>
    </message>
    <message>
        <source>You have one try for each match.</source>
        <translation>Você tem um palpite por série.</translation>
    </message>
    <message>
        <source>Found out! It goes in your notebook.</source>
        <translation>Descobriu! Vai para o seu caderno.</translation>
    </message>
    <message>
        <source>Right! But your throws do not prove it yet.</source>
        <translation>Isso! Mas suas jogadas ainda não provam.</translation>
    </message>
    <message>
        <source>Play again, use the habit all the way to the end, and name it once more.</source>
        <translation>Jogue de novo, aproveite a mania até o fim e diga outra vez qual é.</translation>
    </message>
    <message>
        <source>That is not it.</source>
        <translation>Não é essa.</translation>
    </message>
    <message>
        <source>Play again, and watch the history for what comes after what.</source>
        <translation>Jogue de novo e veja nas rodadas o que vem depois do quê.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::NotebookPage</name>
    <message>
        <source>Habits found: %L1 of %L2</source>
        <translation>Manias descobertas: %L1 de %L2</translation>
    </message>
    <message>
        <source>Spot a habit, beat it again and again, and name it after the match.</source>
        <translation>Note uma mania, vença-a várias vezes e diga qual é depois da série.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>An opponent, and the name of its habit.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not reached yet</source>
        <translation>Falta chegar aqui</translation>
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
    <name>ratcade::rps::ParlourLobby</name>
    <message>
        <source>Series</source>
        <extracomment>The buttons at the edge of the page have room for about ten letters each.</extracomment>
        <translation>Série</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escada</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Caderno</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Para dois</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneio</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>They also appear one by one as you climb the ladder.</source>
        <translation>Eles também aparecem um a um quando você sobe a escada.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Its next guess is on a sealed note with this fingerprint:</source>
        <translation>O próximo palpite está num bilhete lacrado com esta digital:</translation>
    </message>
    <message>
        <source>It guessed rock.</source>
        <translation>Ela previu pedra.</translation>
    </message>
    <message>
        <source>It guessed paper.</source>
        <translation>Ela previu papel.</translation>
    </message>
    <message>
        <source>It guessed scissors.</source>
        <translation>Ela previu tesoura.</translation>
    </message>
    <message>
        <source>Throw to open the note.</source>
        <translation>Jogue para abrir o bilhete.</translation>
    </message>
    <message>
        <source>Only this note gives the fingerprint that you saw before you threw:</source>
        <translation>Só este bilhete gera a digital que você viu antes de jogar:</translation>
    </message>
    <message>
        <source>Practice pays nothing, and it forgets these games.</source>
        <translation>Treino não paga nada, e ela esquece estas rodadas.</translation>
    </message>
    <message>
        <source>Copy the proof</source>
        <translation>Copiar a prova</translation>
    </message>
    <message>
        <source>The SHA-256 of the note %1 is %2. To check it, run:</source>
        <extracomment>SHA-256 is the name of the method that makes a fingerprint of a text.</extracomment>
        <translation>O SHA-256 do bilhete %1 é %2. Para conferir, execute:</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::ReadingPage</name>
    <message>
        <source>How it read you</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Suas manias</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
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
        <source>Your lead at the end is %1.</source>
        <translation>Sua vantagem no final é de %1.</translation>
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
        <translation>Suas manias, %1</translation>
    </message>
    <message>
        <source>The Mind Reader guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>A Vidente acertou %L1 das suas %L2 jogadas. Na sorte, seriam cerca de %L3.</translation>
    </message>
    <message>
        <source>The Mind Reader was watching, and guessed %L1 of your %L2 throws. Luck alone gets about %L3.</source>
        <translation>A Vidente estava de olho e acertou %L1 das suas %L2 jogadas. Na sorte, seriam cerca de %L3.</translation>
    </message>
    <message>
        <source>No habit shows yet. Play more games to find out more.</source>
        <translation>Nenhuma mania por enquanto. Jogue mais para saber mais.</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>Forte</translation>
    </message>
    <message>
        <source>Weaker</source>
        <translation>Fraca</translation>
    </message>
    <message>
        <source>A “stronger” throw beats your last one, and a “weaker” one loses to it. Dashed lines show pure luck.</source>
        <translation>A jogada “forte” vence a sua anterior, e a “fraca” perde para ela. O tracejado mostra a pura sorte.</translation>
    </message>
    <message>
        <source>Play the computer or the Mind Reader on two days to see if you get harder to guess.</source>
        <translation>Jogue em dois dias com o computador ou a Vidente e veja se fica menos previsível.</translation>
    </message>
    <message>
        <source>Day by day, you are getting harder to guess!</source>
        <translation>A cada dia, você fica menos previsível!</translation>
    </message>
    <message>
        <source>Day by day, you are about as hard to guess as before.</source>
        <translation>Dia após dia, você segue quase tão previsível quanto antes.</translation>
    </message>
    <message>
        <source>Day by day, you are getting easier to guess.</source>
        <translation>A cada dia, você fica mais previsível.</translation>
    </message>
    <message>
        <source>You like rock: %L1 throws out of %L2.</source>
        <translation>Você gosta de pedra: %L1 de %L2 jogadas.</translation>
    </message>
    <message>
        <source>You like paper: %L1 throws out of %L2.</source>
        <translation>Você gosta de papel: %L1 de %L2 jogadas.</translation>
    </message>
    <message>
        <source>You like scissors: %L1 throws out of %L2.</source>
        <translation>Você gosta de tesoura: %L1 de %L2 jogadas.</translation>
    </message>
    <message>
        <source>You often throw the same again: %L1 times out of %L2.</source>
        <translation>Você costuma repetir a jogada: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>You often pick what beats your last throw: %L1 times out of %L2.</source>
        <translation>Você costuma jogar o que vence sua última jogada: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>You often pick what loses to your last throw: %L1 times out of %L2.</source>
        <translation>Você costuma jogar o que perde para sua última jogada: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a win you often throw the same again: %L1 times out of %L2.</source>
        <translation>Após vencer, você costuma repetir a jogada: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a win you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Após vencer, você costuma fazer a jogada forte: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a win you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Após vencer, você costuma fazer a jogada fraca: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a loss you often throw the same again: %L1 times out of %L2.</source>
        <translation>Após perder, você costuma repetir a jogada: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a loss you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Após perder, você costuma fazer a jogada forte: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a loss you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Após perder, você costuma fazer a jogada fraca: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a tie you often throw the same again: %L1 times out of %L2.</source>
        <translation>Após empatar, você costuma repetir a jogada: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a tie you often pick the stronger throw: %L1 times out of %L2.</source>
        <translation>Após empatar, você costuma fazer a jogada forte: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>After a tie you often pick the weaker throw: %L1 times out of %L2.</source>
        <translation>Após empatar, você costuma fazer a jogada fraca: %L1 de %L2 vezes.</translation>
    </message>
    <message>
        <source>How far ahead you were. Inside the shaded band, it may be just luck.</source>
        <translation>Sua vantagem. Dentro da faixa sombreada, pode ser só sorte.</translation>
    </message>
</context>
<context>
    <name>ratcade::rps::RungBoard</name>
    <message>
        <source>Not reached yet</source>
        <translation>Falta chegar aqui</translation>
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
        <translation>Degrau %L1: %2</translation>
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
    <message>
        <source>Back to the ladder</source>
        <translation>Voltar à escada</translation>
    </message>
    <message>
        <source>First to %L1</source>
        <translation>Meta: %L1</translation>
    </message>
    <message>
        <source>Game %L1 of %L2</source>
        <translation>Rodada %L1 de %L2</translation>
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
    <message>
        <source>Name the habit</source>
        <translation>Diga a mania</translation>
    </message>
    <message>
        <source>Next opponent</source>
        <translation>Próximo rival</translation>
    </message>
    <message>
        <source>You win a trophy for the cage!</source>
        <translation>Você ganhou um troféu para a gaiola!</translation>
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
