<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="mansion" tilewidth="64" tileheight="64" tilecount="224" columns="16">
 <image source="mansion.png" width="1024" height="896"/>
 <tile id="0" type="floor">
  <properties>
   <property name="name" value="flagstone-1"/>
  </properties>
 </tile>
 <tile id="1" type="floor">
  <properties>
   <property name="name" value="flagstone-2"/>
  </properties>
 </tile>
 <tile id="2" type="floor">
  <properties>
   <property name="name" value="flagstone-3"/>
  </properties>
 </tile>
 <tile id="3" type="floor">
  <properties>
   <property name="name" value="flagstone-4"/>
  </properties>
 </tile>
 <tile id="4" type="floor">
  <properties>
   <property name="name" value="boards-1"/>
  </properties>
 </tile>
 <tile id="5" type="floor">
  <properties>
   <property name="name" value="boards-2"/>
  </properties>
 </tile>
 <tile id="6" type="floor">
  <properties>
   <property name="name" value="boards-3"/>
  </properties>
 </tile>
 <tile id="7" type="floor">
  <properties>
   <property name="name" value="boards-4"/>
  </properties>
 </tile>
 <tile id="8" type="floor">
  <properties>
   <property name="name" value="parquet-1"/>
  </properties>
 </tile>
 <tile id="9" type="floor">
  <properties>
   <property name="name" value="parquet-2"/>
  </properties>
 </tile>
 <tile id="10" type="floor">
  <properties>
   <property name="name" value="parquet-3"/>
  </properties>
 </tile>
 <tile id="11" type="floor">
  <properties>
   <property name="name" value="parquet-4"/>
  </properties>
 </tile>
 <tile id="12" type="floor">
  <properties>
   <property name="name" value="chequer-1"/>
  </properties>
 </tile>
 <tile id="13" type="floor">
  <properties>
   <property name="name" value="chequer-2"/>
  </properties>
 </tile>
 <tile id="14" type="floor">
  <properties>
   <property name="name" value="chequer-3"/>
  </properties>
 </tile>
 <tile id="15" type="floor">
  <properties>
   <property name="name" value="dirt"/>
  </properties>
 </tile>
 <tile id="16" type="floor">
  <properties>
   <property name="name" value="marble-1"/>
  </properties>
 </tile>
 <tile id="17" type="floor">
  <properties>
   <property name="name" value="marble-2"/>
  </properties>
 </tile>
 <tile id="18" type="floor">
  <properties>
   <property name="name" value="marble-3"/>
  </properties>
 </tile>
 <tile id="19" type="floor">
  <properties>
   <property name="name" value="marble-4"/>
  </properties>
 </tile>
 <tile id="20" type="floor">
  <properties>
   <property name="name" value="terracotta-1"/>
  </properties>
 </tile>
 <tile id="21" type="floor">
  <properties>
   <property name="name" value="terracotta-2"/>
  </properties>
 </tile>
 <tile id="22" type="floor">
  <properties>
   <property name="name" value="terracotta-3"/>
  </properties>
 </tile>
 <tile id="23" type="floor">
  <properties>
   <property name="name" value="cobbles-1"/>
  </properties>
 </tile>
 <tile id="24" type="floor">
  <properties>
   <property name="name" value="cobbles-2"/>
  </properties>
 </tile>
 <tile id="25" type="floor">
  <properties>
   <property name="name" value="cobbles-3"/>
  </properties>
 </tile>
 <tile id="26" type="floor">
  <properties>
   <property name="name" value="straw-1"/>
  </properties>
 </tile>
 <tile id="27" type="floor">
  <properties>
   <property name="name" value="straw-2"/>
  </properties>
 </tile>
 <tile id="28" type="floor">
  <properties>
   <property name="name" value="straw-3"/>
  </properties>
 </tile>
 <tile id="29" type="floor">
  <properties>
   <property name="name" value="iron-1"/>
  </properties>
 </tile>
 <tile id="30" type="floor">
  <properties>
   <property name="name" value="iron-2"/>
  </properties>
 </tile>
 <tile id="31" type="floor">
  <properties>
   <property name="name" value="iron-3"/>
  </properties>
 </tile>
 <tile id="32" type="floor">
  <properties>
   <property name="name" value="grass-1"/>
  </properties>
 </tile>
 <tile id="33" type="floor">
  <properties>
   <property name="name" value="grass-2"/>
  </properties>
 </tile>
 <tile id="34" type="floor">
  <properties>
   <property name="name" value="grass-3"/>
  </properties>
 </tile>
 <tile id="35" type="floor">
  <properties>
   <property name="name" value="grass-4"/>
  </properties>
 </tile>
 <tile id="36" type="floor">
  <properties>
   <property name="name" value="gravel-1"/>
  </properties>
 </tile>
 <tile id="37" type="floor">
  <properties>
   <property name="name" value="gravel-2"/>
  </properties>
 </tile>
 <tile id="38" type="floor">
  <properties>
   <property name="name" value="gravel-3"/>
  </properties>
 </tile>
 <tile id="39" type="floor">
  <properties>
   <property name="name" value="basketweave-1"/>
  </properties>
 </tile>
 <tile id="40" type="floor">
  <properties>
   <property name="name" value="basketweave-2"/>
  </properties>
 </tile>
 <tile id="41" type="floor">
  <properties>
   <property name="name" value="basketweave-3"/>
  </properties>
 </tile>
 <tile id="42" type="floor">
  <properties>
   <property name="name" value="paleboards-1"/>
  </properties>
 </tile>
 <tile id="43" type="floor">
  <properties>
   <property name="name" value="paleboards-2"/>
  </properties>
 </tile>
 <tile id="44" type="floor">
  <properties>
   <property name="name" value="paleboards-3"/>
  </properties>
 </tile>
 <tile id="45" type="creaky">
  <properties>
   <property name="name" value="creaky-1"/>
  </properties>
 </tile>
 <tile id="46" type="creaky">
  <properties>
   <property name="name" value="creaky-2"/>
  </properties>
 </tile>
 <tile id="47" type="creaky">
  <properties>
   <property name="name" value="creaky-3"/>
  </properties>
 </tile>
 <tile id="48" type="floor">
  <properties>
   <property name="name" value="greenmarble-1"/>
  </properties>
 </tile>
 <tile id="49" type="floor">
  <properties>
   <property name="name" value="greenmarble-2"/>
  </properties>
 </tile>
 <tile id="50" type="floor">
  <properties>
   <property name="name" value="greenmarble-3"/>
  </properties>
 </tile>
 <tile id="51" type="floor">
  <properties>
   <property name="name" value="inlay-1"/>
  </properties>
 </tile>
 <tile id="52" type="floor">
  <properties>
   <property name="name" value="inlay-2"/>
  </properties>
 </tile>
 <tile id="53" type="floor">
  <properties>
   <property name="name" value="inlay-3"/>
  </properties>
 </tile>
 <tile id="54" type="floor">
  <properties>
   <property name="name" value="quarry-1"/>
  </properties>
 </tile>
 <tile id="55" type="floor">
  <properties>
   <property name="name" value="quarry-2"/>
  </properties>
 </tile>
 <tile id="56" type="floor">
  <properties>
   <property name="name" value="quarry-3"/>
  </properties>
 </tile>
 <tile id="57" type="floor">
  <properties>
   <property name="name" value="sandstone-1"/>
  </properties>
 </tile>
 <tile id="58" type="floor">
  <properties>
   <property name="name" value="sandstone-2"/>
  </properties>
 </tile>
 <tile id="59" type="floor">
  <properties>
   <property name="name" value="sandstone-3"/>
  </properties>
 </tile>
 <tile id="60" type="floor">
  <properties>
   <property name="name" value="sandstone-4"/>
  </properties>
 </tile>
 <tile id="61" type="floor">
  <properties>
   <property name="name" value="darkboards-1"/>
  </properties>
 </tile>
 <tile id="62" type="floor">
  <properties>
   <property name="name" value="darkboards-2"/>
  </properties>
 </tile>
 <tile id="63" type="floor">
  <properties>
   <property name="name" value="darkboards-3"/>
  </properties>
 </tile>
 <tile id="64" type="wall">
  <properties>
   <property name="name" value="wall-stone-1"/>
  </properties>
 </tile>
 <tile id="65" type="wall">
  <properties>
   <property name="name" value="wall-stone-2"/>
  </properties>
 </tile>
 <tile id="66" type="wall">
  <properties>
   <property name="name" value="wall-stone-3"/>
  </properties>
 </tile>
 <tile id="67" type="wall">
  <properties>
   <property name="name" value="wall-brick-1"/>
  </properties>
 </tile>
 <tile id="68" type="wall">
  <properties>
   <property name="name" value="wall-brick-2"/>
  </properties>
 </tile>
 <tile id="69" type="wall">
  <properties>
   <property name="name" value="wall-brick-3"/>
  </properties>
 </tile>
 <tile id="70" type="wall">
  <properties>
   <property name="name" value="wall-plaster-1"/>
  </properties>
 </tile>
 <tile id="71" type="wall">
  <properties>
   <property name="name" value="wall-plaster-2"/>
  </properties>
 </tile>
 <tile id="72" type="wall">
  <properties>
   <property name="name" value="wall-tile-1"/>
  </properties>
 </tile>
 <tile id="73" type="wall">
  <properties>
   <property name="name" value="wall-tile-2"/>
  </properties>
 </tile>
 <tile id="74" type="wall">
  <properties>
   <property name="name" value="wall-panel-1"/>
  </properties>
 </tile>
 <tile id="75" type="wall">
  <properties>
   <property name="name" value="wall-panel-2"/>
  </properties>
 </tile>
 <tile id="76" type="wall">
  <properties>
   <property name="name" value="wall-red-1"/>
  </properties>
 </tile>
 <tile id="77" type="wall">
  <properties>
   <property name="name" value="wall-red-2"/>
  </properties>
 </tile>
 <tile id="78" type="wall">
  <properties>
   <property name="name" value="wall-green-1"/>
  </properties>
 </tile>
 <tile id="79" type="wall">
  <properties>
   <property name="name" value="wall-green-2"/>
  </properties>
 </tile>
 <tile id="80" type="wall">
  <properties>
   <property name="name" value="wall-blue-1"/>
  </properties>
 </tile>
 <tile id="81" type="wall">
  <properties>
   <property name="name" value="wall-blue-2"/>
  </properties>
 </tile>
 <tile id="82" type="wall">
  <properties>
   <property name="name" value="wall-rose-1"/>
  </properties>
 </tile>
 <tile id="83" type="wall">
  <properties>
   <property name="name" value="wall-rose-2"/>
  </properties>
 </tile>
 <tile id="84" type="wall">
  <properties>
   <property name="name" value="wall-plum-1"/>
  </properties>
 </tile>
 <tile id="85" type="wall">
  <properties>
   <property name="name" value="wall-plum-2"/>
  </properties>
 </tile>
 <tile id="86" type="wall">
  <properties>
   <property name="name" value="wall-marble-1"/>
  </properties>
 </tile>
 <tile id="87" type="wall">
  <properties>
   <property name="name" value="wall-marble-2"/>
  </properties>
 </tile>
 <tile id="88" type="wall">
  <properties>
   <property name="name" value="wall-steel-1"/>
  </properties>
 </tile>
 <tile id="89" type="wall">
  <properties>
   <property name="name" value="wall-steel-2"/>
  </properties>
 </tile>
 <tile id="90" type="wall">
  <properties>
   <property name="name" value="wall-timber-1"/>
  </properties>
 </tile>
 <tile id="91" type="wall">
  <properties>
   <property name="name" value="wall-timber-2"/>
  </properties>
 </tile>
 <tile id="92" type="wall">
  <properties>
   <property name="name" value="wall-books-1"/>
  </properties>
 </tile>
 <tile id="93" type="wall">
  <properties>
   <property name="name" value="wall-books-2"/>
  </properties>
 </tile>
 <tile id="94" type="wall">
  <properties>
   <property name="name" value="wall-books-3"/>
  </properties>
 </tile>
 <tile id="95" type="wall">
  <properties>
   <property name="name" value="wall-wine-1"/>
  </properties>
 </tile>
 <tile id="96" type="wall">
  <properties>
   <property name="name" value="wall-wine-2"/>
  </properties>
 </tile>
 <tile id="97" type="wall">
  <properties>
   <property name="name" value="wall-hedge-1"/>
  </properties>
 </tile>
 <tile id="98" type="wall">
  <properties>
   <property name="name" value="wall-hedge-2"/>
  </properties>
 </tile>
 <tile id="99" type="wall">
  <properties>
   <property name="name" value="wall-trellis-1"/>
  </properties>
 </tile>
 <tile id="100" type="wall">
  <properties>
   <property name="name" value="wall-trellis-2"/>
  </properties>
 </tile>
 <tile id="101" type="window">
  <properties>
   <property name="name" value="window-across"/>
  </properties>
 </tile>
 <tile id="102" type="window">
  <properties>
   <property name="name" value="window-along"/>
  </properties>
 </tile>
 <tile id="103" type="window">
  <properties>
   <property name="name" value="window-blue-across"/>
  </properties>
 </tile>
 <tile id="104" type="window">
  <properties>
   <property name="name" value="window-stone-across"/>
  </properties>
 </tile>
 <tile id="105" type="window">
  <properties>
   <property name="name" value="window-stone-along"/>
  </properties>
 </tile>
 <tile id="106" type="window">
  <properties>
   <property name="name" value="glasshouse-across"/>
  </properties>
 </tile>
 <tile id="107" type="window">
  <properties>
   <property name="name" value="glasshouse-along"/>
  </properties>
 </tile>
 <tile id="108" type="carpet">
  <properties>
   <property name="name" value="rug-red-top-left"/>
  </properties>
 </tile>
 <tile id="109" type="carpet">
  <properties>
   <property name="name" value="rug-red-top-centre"/>
  </properties>
 </tile>
 <tile id="110" type="carpet">
  <properties>
   <property name="name" value="rug-red-top-right"/>
  </properties>
 </tile>
 <tile id="111" type="carpet">
  <properties>
   <property name="name" value="runner-red-down-top"/>
  </properties>
 </tile>
 <tile id="112" type="carpet">
  <properties>
   <property name="name" value="rug-blue-top-left"/>
  </properties>
 </tile>
 <tile id="113" type="carpet">
  <properties>
   <property name="name" value="rug-blue-top-centre"/>
  </properties>
 </tile>
 <tile id="114" type="carpet">
  <properties>
   <property name="name" value="rug-blue-top-right"/>
  </properties>
 </tile>
 <tile id="115" type="carpet">
  <properties>
   <property name="name" value="rug-green-top-left"/>
  </properties>
 </tile>
 <tile id="116" type="carpet">
  <properties>
   <property name="name" value="rug-green-top-centre"/>
  </properties>
 </tile>
 <tile id="117" type="carpet">
  <properties>
   <property name="name" value="rug-green-top-right"/>
  </properties>
 </tile>
 <tile id="118" type="carpet">
  <properties>
   <property name="name" value="rug-plum-top-left"/>
  </properties>
 </tile>
 <tile id="119" type="carpet">
  <properties>
   <property name="name" value="rug-plum-top-centre"/>
  </properties>
 </tile>
 <tile id="120" type="carpet">
  <properties>
   <property name="name" value="rug-plum-top-right"/>
  </properties>
 </tile>
 <tile id="121" type="carpet">
  <properties>
   <property name="name" value="runner-blue-down-top"/>
  </properties>
 </tile>
 <tile id="122" type="carpet">
  <properties>
   <property name="name" value="runner-green-down-top"/>
  </properties>
 </tile>
 <tile id="123" type="low">
  <properties>
   <property name="name" value="table-small"/>
  </properties>
 </tile>
 <tile id="124" type="carpet">
  <properties>
   <property name="name" value="rug-red-middle-left"/>
  </properties>
 </tile>
 <tile id="125" type="carpet">
  <properties>
   <property name="name" value="rug-red-middle-centre"/>
  </properties>
 </tile>
 <tile id="126" type="carpet">
  <properties>
   <property name="name" value="rug-red-middle-right"/>
  </properties>
 </tile>
 <tile id="127" type="carpet">
  <properties>
   <property name="name" value="runner-red-down-middle"/>
  </properties>
 </tile>
 <tile id="128" type="carpet">
  <properties>
   <property name="name" value="rug-blue-middle-left"/>
  </properties>
 </tile>
 <tile id="129" type="carpet">
  <properties>
   <property name="name" value="rug-blue-middle-centre"/>
  </properties>
 </tile>
 <tile id="130" type="carpet">
  <properties>
   <property name="name" value="rug-blue-middle-right"/>
  </properties>
 </tile>
 <tile id="131" type="carpet">
  <properties>
   <property name="name" value="rug-green-middle-left"/>
  </properties>
 </tile>
 <tile id="132" type="carpet">
  <properties>
   <property name="name" value="rug-green-middle-centre"/>
  </properties>
 </tile>
 <tile id="133" type="carpet">
  <properties>
   <property name="name" value="rug-green-middle-right"/>
  </properties>
 </tile>
 <tile id="134" type="carpet">
  <properties>
   <property name="name" value="rug-plum-middle-left"/>
  </properties>
 </tile>
 <tile id="135" type="carpet">
  <properties>
   <property name="name" value="rug-plum-middle-centre"/>
  </properties>
 </tile>
 <tile id="136" type="carpet">
  <properties>
   <property name="name" value="rug-plum-middle-right"/>
  </properties>
 </tile>
 <tile id="137" type="carpet">
  <properties>
   <property name="name" value="runner-blue-down-middle"/>
  </properties>
 </tile>
 <tile id="138" type="carpet">
  <properties>
   <property name="name" value="runner-green-down-middle"/>
  </properties>
 </tile>
 <tile id="139" type="low">
  <properties>
   <property name="name" value="chair-down"/>
  </properties>
 </tile>
 <tile id="140" type="carpet">
  <properties>
   <property name="name" value="rug-red-bottom-left"/>
  </properties>
 </tile>
 <tile id="141" type="carpet">
  <properties>
   <property name="name" value="rug-red-bottom-centre"/>
  </properties>
 </tile>
 <tile id="142" type="carpet">
  <properties>
   <property name="name" value="rug-red-bottom-right"/>
  </properties>
 </tile>
 <tile id="143" type="carpet">
  <properties>
   <property name="name" value="runner-red-down-bottom"/>
  </properties>
 </tile>
 <tile id="144" type="carpet">
  <properties>
   <property name="name" value="rug-blue-bottom-left"/>
  </properties>
 </tile>
 <tile id="145" type="carpet">
  <properties>
   <property name="name" value="rug-blue-bottom-centre"/>
  </properties>
 </tile>
 <tile id="146" type="carpet">
  <properties>
   <property name="name" value="rug-blue-bottom-right"/>
  </properties>
 </tile>
 <tile id="147" type="carpet">
  <properties>
   <property name="name" value="rug-green-bottom-left"/>
  </properties>
 </tile>
 <tile id="148" type="carpet">
  <properties>
   <property name="name" value="rug-green-bottom-centre"/>
  </properties>
 </tile>
 <tile id="149" type="carpet">
  <properties>
   <property name="name" value="rug-green-bottom-right"/>
  </properties>
 </tile>
 <tile id="150" type="carpet">
  <properties>
   <property name="name" value="rug-plum-bottom-left"/>
  </properties>
 </tile>
 <tile id="151" type="carpet">
  <properties>
   <property name="name" value="rug-plum-bottom-centre"/>
  </properties>
 </tile>
 <tile id="152" type="carpet">
  <properties>
   <property name="name" value="rug-plum-bottom-right"/>
  </properties>
 </tile>
 <tile id="153" type="carpet">
  <properties>
   <property name="name" value="runner-blue-down-bottom"/>
  </properties>
 </tile>
 <tile id="154" type="carpet">
  <properties>
   <property name="name" value="runner-green-down-bottom"/>
  </properties>
 </tile>
 <tile id="155" type="carpet">
  <properties>
   <property name="name" value="runner-red-across-left"/>
  </properties>
 </tile>
 <tile id="156" type="carpet">
  <properties>
   <property name="name" value="runner-red-across-centre"/>
  </properties>
 </tile>
 <tile id="157" type="carpet">
  <properties>
   <property name="name" value="runner-red-across-right"/>
  </properties>
 </tile>
 <tile id="158" type="low">
  <properties>
   <property name="name" value="table-down-top"/>
  </properties>
 </tile>
 <tile id="159" type="low">
  <properties>
   <property name="name" value="bed-single-green-top"/>
  </properties>
 </tile>
 <tile id="160" type="carpet">
  <properties>
   <property name="name" value="runner-blue-across-left"/>
  </properties>
 </tile>
 <tile id="161" type="carpet">
  <properties>
   <property name="name" value="runner-blue-across-centre"/>
  </properties>
 </tile>
 <tile id="162" type="carpet">
  <properties>
   <property name="name" value="runner-blue-across-right"/>
  </properties>
 </tile>
 <tile id="163" type="carpet">
  <properties>
   <property name="name" value="runner-green-across-left"/>
  </properties>
 </tile>
 <tile id="164" type="carpet">
  <properties>
   <property name="name" value="runner-green-across-centre"/>
  </properties>
 </tile>
 <tile id="165" type="carpet">
  <properties>
   <property name="name" value="runner-green-across-right"/>
  </properties>
 </tile>
 <tile id="166" type="low">
  <properties>
   <property name="name" value="table-cloth-top-left"/>
  </properties>
 </tile>
 <tile id="167" type="low">
  <properties>
   <property name="name" value="table-cloth-top-centre"/>
  </properties>
 </tile>
 <tile id="168" type="low">
  <properties>
   <property name="name" value="table-cloth-top-right"/>
  </properties>
 </tile>
 <tile id="169" type="low">
  <properties>
   <property name="name" value="table-wood-top-left"/>
  </properties>
 </tile>
 <tile id="170" type="low">
  <properties>
   <property name="name" value="table-wood-top-centre"/>
  </properties>
 </tile>
 <tile id="171" type="low">
  <properties>
   <property name="name" value="table-wood-top-right"/>
  </properties>
 </tile>
 <tile id="172" type="low">
  <properties>
   <property name="name" value="bed-double-red-top-left"/>
  </properties>
 </tile>
 <tile id="173" type="low">
  <properties>
   <property name="name" value="bed-double-red-top-right"/>
  </properties>
 </tile>
 <tile id="174" type="low">
  <properties>
   <property name="name" value="table-down-middle"/>
  </properties>
 </tile>
 <tile id="175" type="low">
  <properties>
   <property name="name" value="bed-single-green-bottom"/>
  </properties>
 </tile>
 <tile id="176" type="low">
  <properties>
   <property name="name" value="table-across-left"/>
  </properties>
 </tile>
 <tile id="177" type="low">
  <properties>
   <property name="name" value="table-across-centre"/>
  </properties>
 </tile>
 <tile id="178" type="low">
  <properties>
   <property name="name" value="table-across-right"/>
  </properties>
 </tile>
 <tile id="179" type="low">
  <properties>
   <property name="name" value="bed-double-blue-top-left"/>
  </properties>
 </tile>
 <tile id="180" type="low">
  <properties>
   <property name="name" value="bed-double-blue-top-right"/>
  </properties>
 </tile>
 <tile id="181" type="low">
  <properties>
   <property name="name" value="bed-single-plain-top"/>
  </properties>
 </tile>
 <tile id="182" type="low">
  <properties>
   <property name="name" value="table-cloth-middle-left"/>
  </properties>
 </tile>
 <tile id="183" type="low">
  <properties>
   <property name="name" value="table-cloth-middle-centre"/>
  </properties>
 </tile>
 <tile id="184" type="low">
  <properties>
   <property name="name" value="table-cloth-middle-right"/>
  </properties>
 </tile>
 <tile id="185" type="low">
  <properties>
   <property name="name" value="table-wood-middle-left"/>
  </properties>
 </tile>
 <tile id="186" type="low">
  <properties>
   <property name="name" value="table-wood-middle-centre"/>
  </properties>
 </tile>
 <tile id="187" type="low">
  <properties>
   <property name="name" value="table-wood-middle-right"/>
  </properties>
 </tile>
 <tile id="188" type="low">
  <properties>
   <property name="name" value="bed-double-red-bottom-left"/>
  </properties>
 </tile>
 <tile id="189" type="low">
  <properties>
   <property name="name" value="bed-double-red-bottom-right"/>
  </properties>
 </tile>
 <tile id="190" type="low">
  <properties>
   <property name="name" value="table-down-bottom"/>
  </properties>
 </tile>
 <tile id="191" type="low">
  <properties>
   <property name="name" value="chair-up"/>
  </properties>
 </tile>
 <tile id="192" type="low">
  <properties>
   <property name="name" value="chair-right"/>
  </properties>
 </tile>
 <tile id="193" type="low">
  <properties>
   <property name="name" value="chair-left"/>
  </properties>
 </tile>
 <tile id="194" type="low">
  <properties>
   <property name="name" value="barrel"/>
  </properties>
 </tile>
 <tile id="195" type="low">
  <properties>
   <property name="name" value="bed-double-blue-bottom-left"/>
  </properties>
 </tile>
 <tile id="196" type="low">
  <properties>
   <property name="name" value="bed-double-blue-bottom-right"/>
  </properties>
 </tile>
 <tile id="197" type="low">
  <properties>
   <property name="name" value="bed-single-plain-bottom"/>
  </properties>
 </tile>
 <tile id="198" type="low">
  <properties>
   <property name="name" value="table-cloth-bottom-left"/>
  </properties>
 </tile>
 <tile id="199" type="low">
  <properties>
   <property name="name" value="table-cloth-bottom-centre"/>
  </properties>
 </tile>
 <tile id="200" type="low">
  <properties>
   <property name="name" value="table-cloth-bottom-right"/>
  </properties>
 </tile>
 <tile id="201" type="low">
  <properties>
   <property name="name" value="table-wood-bottom-left"/>
  </properties>
 </tile>
 <tile id="202" type="low">
  <properties>
   <property name="name" value="table-wood-bottom-centre"/>
  </properties>
 </tile>
 <tile id="203" type="low">
  <properties>
   <property name="name" value="table-wood-bottom-right"/>
  </properties>
 </tile>
 <tile id="204" type="low">
  <properties>
   <property name="name" value="crate"/>
  </properties>
 </tile>
 <tile id="205" type="wall">
  <properties>
   <property name="name" value="crate-stack"/>
  </properties>
 </tile>
 <tile id="206" type="wall">
  <properties>
   <property name="name" value="pillar-marble"/>
  </properties>
 </tile>
 <tile id="207" type="wall">
  <properties>
   <property name="name" value="pillar-stone"/>
  </properties>
 </tile>
 <tile id="208" type="low">
  <properties>
   <property name="name" value="railing-across"/>
  </properties>
 </tile>
 <tile id="209" type="low">
  <properties>
   <property name="name" value="railing-down"/>
  </properties>
 </tile>
 <tile id="210" type="low">
  <properties>
   <property name="name" value="railing-corner-nw"/>
  </properties>
 </tile>
 <tile id="211" type="low">
  <properties>
   <property name="name" value="railing-corner-ne"/>
  </properties>
 </tile>
 <tile id="212" type="low">
  <properties>
   <property name="name" value="railing-corner-sw"/>
  </properties>
 </tile>
 <tile id="213" type="low">
  <properties>
   <property name="name" value="railing-corner-se"/>
  </properties>
 </tile>
 <tile id="214" type="low">
  <properties>
   <property name="name" value="railing-end-w"/>
  </properties>
 </tile>
 <tile id="215" type="low">
  <properties>
   <property name="name" value="railing-end-e"/>
  </properties>
 </tile>
 <tile id="216" type="low">
  <properties>
   <property name="name" value="railing-end-n"/>
  </properties>
 </tile>
 <tile id="217" type="low">
  <properties>
   <property name="name" value="railing-end-s"/>
  </properties>
 </tile>
 <tile id="218" type="low">
  <properties>
   <property name="name" value="railing-post-across"/>
  </properties>
 </tile>
</tileset>
