<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ratcade.Ratcade</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Ratcade</name>
  <summary>An arcade with a pet rat</summary>
  <summary xml:lang="de">Spiele mit einer Ratte als Haustier</summary>
  <summary xml:lang="es">Juegos con una rata de mascota</summary>
  <summary xml:lang="fr">Une salle d’arcade avec un rat de compagnie</summary>
  <summary xml:lang="pt_BR">Um fliperama com um rato de estimação</summary>
  <summary xml:lang="ru">Аркада с ручной крыской</summary>
  <summary xml:lang="uk">Аркада з домашнім щуриком</summary>
  <summary xml:lang="ar">صالة ألعاب مع فأر أليف</summary>
  <summary xml:lang="ja">ネズミと遊ぶアーケード</summary>
  <summary xml:lang="zh_CN">有宠物鼠陪你玩的游戏厅</summary>
  <description>
    <p>Adopt a rat, and pay for its food and toys with what you win at Breakout and rock paper scissors. Draw levels of your own, or play those of LBreakout and KBreakout.</p>
    <p xml:lang="de">Adoptiere eine Ratte und bezahle Futter und Spielzeug mit dem, was du bei Breakout und Schere, Stein, Papier gewinnst. Zeichne eigene Level oder spiele die von LBreakout und KBreakout.</p>
    <p xml:lang="es">Adopta una rata y paga su comida y sus juguetes con lo que ganes en Breakout y en piedra, papel o tijera. Dibuja tus propios niveles o juega a los de LBreakout y KBreakout.</p>
    <p xml:lang="fr">Adopte un rat et paie ses repas et ses jouets avec ce que tu gagnes à Breakout et au chifoumi. Dessine tes propres niveaux, ou joue à ceux de LBreakout et de KBreakout.</p>
    <p xml:lang="pt_BR">Adote um rato e pague a comida e os brinquedos dele com o que você ganhar no Breakout e no pedra, papel, tesoura. Desenhe suas próprias fases ou jogue as do LBreakout e do KBreakout.</p>
    <p xml:lang="ru">Заведи крыску и покупай ей корм и игрушки на то, что выиграешь в Breakout и в «Камень, ножницы, бумага». Рисуй свои уровни или проходи уровни из LBreakout и KBreakout.</p>
    <p xml:lang="uk">Заведи щурика й купуй йому корм та іграшки за виграші в Breakout і в «Камінь, ножиці, папір». Малюй власні рівні або проходь рівні з LBreakout і KBreakout.</p>
    <p xml:lang="ar">تبنَّ فأرًا وادفع ثمن طعامه وألعابه مما تربحه في كسّار الطوب وفي حجر ورقة مقص. ارسم مراحلك بنفسك أو العب مراحل LBreakout وKBreakout.</p>
    <p xml:lang="ja">ネズミをおむかえして、ブロックくずしやじゃんけんの賞金で、ごはんやおもちゃを買ってあげよう。自分でステージを作ったり、LBreakoutやKBreakoutのステージで遊んだりもできるよ。</p>
    <p xml:lang="zh_CN">领养一只宠物鼠，用你在打砖块和石头剪刀布中赢来的钱给它买食物和玩具。你可以自己绘制关卡，也可以玩 LBreakout 和 KBreakout 的关卡。</p>
  </description>
  <launchable type="desktop-id">org.ratcade.Ratcade.desktop</launchable>
  <provides>
    <binary>ratcade</binary>
    <mediatype>application/x-ratcade-pack</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
