<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ratcade-pack">
    <comment>Ratcade level pack</comment>
    <comment xml:lang="de">Ratcade-Levelpaket</comment>
    <comment xml:lang="es">Paquete de niveles de Ratcade</comment>
    <comment xml:lang="fr">Pack de niveaux Ratcade</comment>
    <comment xml:lang="pt_BR">Pacote de fases do Ratcade</comment>
    <comment xml:lang="ru">Набор уровней Ratcade</comment>
    <comment xml:lang="uk">Набір рівнів Ratcade</comment>
    <comment xml:lang="ar">حزمة مراحل Ratcade</comment>
    <comment xml:lang="ja">Ratcadeのステージパック</comment>
    <comment xml:lang="zh_CN">Ratcade 关卡包</comment>
    <comment xml:lang="id">Paket level Ratcade</comment>
    <comment xml:lang="it">Pacchetto di livelli di Ratcade</comment>
    <comment xml:lang="pl">Zestaw poziomów Ratcade</comment>
    <comment xml:lang="tr">Ratcade bölüm paketi</comment>
    <comment xml:lang="ko">Ratcade 레벨 팩</comment>
    <comment xml:lang="zh_TW">Ratcade 關卡包</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="text-x-generic"/>
    <glob pattern="*.ratpack"/>
    <magic priority="50">
      <match type="string" offset="0:3" value="Ratcade pack "/>
    </magic>
  </mime-type>
</mime-info>
