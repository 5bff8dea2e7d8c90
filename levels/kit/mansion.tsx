<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="mansion" tilewidth="64" tileheight="64" tilecount="448" columns="16">
 <image source="mansion.png" width="1024" height="1792"/>
 <transformations hflip="1" vflip="1" rotate="0" preferuntransformed="1"/>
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
 <tile id="35" type="floor" probability="0.2">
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
 <tile id="65" type="wall" probability="0.2">
  <properties>
   <property name="name" value="wall-stone-2"/>
  </properties>
 </tile>
 <tile id="66" type="wall" probability="0.2">
  <properties>
   <property name="name" value="wall-stone-3"/>
  </properties>
 </tile>
 <tile id="67" type="wall">
  <properties>
   <property name="name" value="wall-brick-1"/>
  </properties>
 </tile>
 <tile id="68" type="wall" probability="0.2">
  <properties>
   <property name="name" value="wall-brick-2"/>
  </properties>
 </tile>
 <tile id="69" type="wall" probability="0.2">
  <properties>
   <property name="name" value="wall-brick-3"/>
  </properties>
 </tile>
 <tile id="70" type="wall">
  <properties>
   <property name="name" value="wall-plaster-1"/>
  </properties>
 </tile>
 <tile id="71" type="wall" probability="0.2">
  <properties>
   <property name="name" value="wall-plaster-2"/>
  </properties>
 </tile>
 <tile id="72" type="wall">
  <properties>
   <property name="name" value="wall-tile-1"/>
  </properties>
 </tile>
 <tile id="73" type="wall" probability="0.2">
  <properties>
   <property name="name" value="wall-tile-2"/>
  </properties>
 </tile>
 <tile id="74" type="wall">
  <properties>
   <property name="name" value="wall-panel-1"/>
  </properties>
 </tile>
 <tile id="75" type="wall" probability="0.2">
  <properties>
   <property name="name" value="wall-panel-2"/>
  </properties>
 </tile>
 <tile id="76" type="wall">
  <properties>
   <property name="name" value="wall-red-1"/>
  </properties>
 </tile>
 <tile id="77" type="wall" probability="0.2">
  <properties>
   <property name="name" value="wall-red-2"/>
  </properties>
 </tile>
 <tile id="78" type="wall">
  <properties>
   <property name="name" value="wall-green-1"/>
  </properties>
 </tile>
 <tile id="79" type="wall" probability="0.2">
  <properties>
   <property name="name" value="wall-green-2"/>
  </properties>
 </tile>
 <tile id="80" type="wall">
  <properties>
   <property name="name" value="wall-blue-1"/>
  </properties>
 </tile>
 <tile id="81" type="wall" probability="0.2">
  <properties>
   <property name="name" value="wall-blue-2"/>
  </properties>
 </tile>
 <tile id="82" type="wall">
  <properties>
   <property name="name" value="wall-rose-1"/>
  </properties>
 </tile>
 <tile id="83" type="wall" probability="0.2">
  <properties>
   <property name="name" value="wall-rose-2"/>
  </properties>
 </tile>
 <tile id="84" type="wall">
  <properties>
   <property name="name" value="wall-plum-1"/>
  </properties>
 </tile>
 <tile id="85" type="wall" probability="0.2">
  <properties>
   <property name="name" value="wall-plum-2"/>
  </properties>
 </tile>
 <tile id="86" type="wall">
  <properties>
   <property name="name" value="wall-marble-1"/>
  </properties>
 </tile>
 <tile id="87" type="wall" probability="0.2">
  <properties>
   <property name="name" value="wall-marble-2"/>
  </properties>
 </tile>
 <tile id="88" type="wall">
  <properties>
   <property name="name" value="wall-steel-1"/>
  </properties>
 </tile>
 <tile id="89" type="wall" probability="0.2">
  <properties>
   <property name="name" value="wall-steel-2"/>
  </properties>
 </tile>
 <tile id="90" type="wall">
  <properties>
   <property name="name" value="wall-timber-1"/>
  </properties>
 </tile>
 <tile id="91" type="wall" probability="0.2">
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
 <tile id="98" type="wall" probability="0.2">
  <properties>
   <property name="name" value="wall-hedge-2"/>
  </properties>
 </tile>
 <tile id="99" type="wall">
  <properties>
   <property name="name" value="wall-trellis-1"/>
  </properties>
 </tile>
 <tile id="100" type="wall" probability="0.2">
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
 <tile id="219" type="low">
  <properties>
   <property name="name" value="piano-top-left"/>
  </properties>
 </tile>
 <tile id="220" type="low">
  <properties>
   <property name="name" value="piano-top-right"/>
  </properties>
 </tile>
 <tile id="221" type="low">
  <properties>
   <property name="name" value="stool"/>
  </properties>
 </tile>
 <tile id="222" type="low">
  <properties>
   <property name="name" value="sofa-down-left"/>
  </properties>
 </tile>
 <tile id="223" type="low">
  <properties>
   <property name="name" value="sofa-down-right"/>
  </properties>
 </tile>
 <tile id="224" type="low">
  <properties>
   <property name="name" value="sofa-up-left"/>
  </properties>
 </tile>
 <tile id="225" type="low">
  <properties>
   <property name="name" value="sofa-up-right"/>
  </properties>
 </tile>
 <tile id="226" type="low">
  <properties>
   <property name="name" value="armchair-down"/>
  </properties>
 </tile>
 <tile id="227" type="low">
  <properties>
   <property name="name" value="armchair-up"/>
  </properties>
 </tile>
 <tile id="228" type="low">
  <properties>
   <property name="name" value="armchair-right"/>
  </properties>
 </tile>
 <tile id="229" type="low">
  <properties>
   <property name="name" value="armchair-left"/>
  </properties>
 </tile>
 <tile id="230" type="low">
  <properties>
   <property name="name" value="desk-left"/>
  </properties>
 </tile>
 <tile id="231" type="low">
  <properties>
   <property name="name" value="desk-right"/>
  </properties>
 </tile>
 <tile id="232" type="low">
  <properties>
   <property name="name" value="dresser"/>
  </properties>
 </tile>
 <tile id="233" type="low">
  <properties>
   <property name="name" value="nightstand"/>
  </properties>
 </tile>
 <tile id="234" type="low">
  <properties>
   <property name="name" value="table-round"/>
  </properties>
 </tile>
 <tile id="235" type="low">
  <properties>
   <property name="name" value="piano-bottom-left"/>
  </properties>
 </tile>
 <tile id="236" type="low">
  <properties>
   <property name="name" value="piano-bottom-right"/>
  </properties>
 </tile>
 <tile id="237" type="low">
  <properties>
   <property name="name" value="trunk"/>
  </properties>
 </tile>
 <tile id="238" type="low">
  <properties>
   <property name="name" value="bath-left"/>
  </properties>
 </tile>
 <tile id="239" type="low">
  <properties>
   <property name="name" value="bath-right"/>
  </properties>
 </tile>
 <tile id="240" type="low">
  <properties>
   <property name="name" value="fireplace-left"/>
  </properties>
 </tile>
 <tile id="241" type="low">
  <properties>
   <property name="name" value="fireplace-right"/>
  </properties>
 </tile>
 <tile id="242" type="low">
  <properties>
   <property name="name" value="globe"/>
  </properties>
 </tile>
 <tile id="243" type="low">
  <properties>
   <property name="name" value="billiard-table-top-left"/>
  </properties>
 </tile>
 <tile id="244" type="low">
  <properties>
   <property name="name" value="billiard-table-top-centre"/>
  </properties>
 </tile>
 <tile id="245" type="low">
  <properties>
   <property name="name" value="billiard-table-top-right"/>
  </properties>
 </tile>
 <tile id="246" type="low">
  <properties>
   <property name="name" value="bench-left"/>
  </properties>
 </tile>
 <tile id="247" type="low">
  <properties>
   <property name="name" value="bench-right"/>
  </properties>
 </tile>
 <tile id="248" type="low">
  <properties>
   <property name="name" value="stove-left"/>
  </properties>
 </tile>
 <tile id="249" type="low">
  <properties>
   <property name="name" value="stove-right"/>
  </properties>
 </tile>
 <tile id="250" type="low">
  <properties>
   <property name="name" value="counter-left"/>
  </properties>
 </tile>
 <tile id="251" type="low">
  <properties>
   <property name="name" value="counter-centre"/>
  </properties>
 </tile>
 <tile id="252" type="low">
  <properties>
   <property name="name" value="counter-right"/>
  </properties>
 </tile>
 <tile id="253" type="low">
  <properties>
   <property name="name" value="sink"/>
  </properties>
 </tile>
 <tile id="254" type="low">
  <properties>
   <property name="name" value="butcher-block"/>
  </properties>
 </tile>
 <tile id="255" type="wall">
  <properties>
   <property name="name" value="kitchen-dresser"/>
  </properties>
 </tile>
 <tile id="256" type="low">
  <properties>
   <property name="name" value="sacks"/>
  </properties>
 </tile>
 <tile id="257" type="wall">
  <properties>
   <property name="name" value="cask"/>
  </properties>
 </tile>
 <tile id="258" type="wall">
  <properties>
   <property name="name" value="bookcase-1"/>
  </properties>
 </tile>
 <tile id="259" type="low">
  <properties>
   <property name="name" value="billiard-table-bottom-left"/>
  </properties>
 </tile>
 <tile id="260" type="low">
  <properties>
   <property name="name" value="billiard-table-bottom-centre"/>
  </properties>
 </tile>
 <tile id="261" type="low">
  <properties>
   <property name="name" value="billiard-table-bottom-right"/>
  </properties>
 </tile>
 <tile id="262" type="wall">
  <properties>
   <property name="name" value="bookcase-2"/>
  </properties>
 </tile>
 <tile id="263" type="wall">
  <properties>
   <property name="name" value="wine-rack"/>
  </properties>
 </tile>
 <tile id="264" type="low">
  <properties>
   <property name="name" value="coal"/>
  </properties>
 </tile>
 <tile id="265" type="wall">
  <properties>
   <property name="name" value="boiler"/>
  </properties>
 </tile>
 <tile id="266" type="low">
  <properties>
   <property name="name" value="washtub"/>
  </properties>
 </tile>
 <tile id="267" type="low">
  <properties>
   <property name="name" value="mop-bucket"/>
  </properties>
 </tile>
 <tile id="268" type="low">
  <properties>
   <property name="name" value="potted-palm"/>
  </properties>
 </tile>
 <tile id="269" type="low">
  <properties>
   <property name="name" value="potted-flowers"/>
  </properties>
 </tile>
 <tile id="270" type="low">
  <properties>
   <property name="name" value="planter-down-top"/>
  </properties>
 </tile>
 <tile id="271" type="wall">
  <properties>
   <property name="name" value="topiary"/>
  </properties>
 </tile>
 <tile id="272" type="low">
  <properties>
   <property name="name" value="planter-across-left"/>
  </properties>
 </tile>
 <tile id="273" type="low">
  <properties>
   <property name="name" value="planter-across-centre"/>
  </properties>
 </tile>
 <tile id="274" type="low">
  <properties>
   <property name="name" value="planter-across-right"/>
  </properties>
 </tile>
 <tile id="275" type="wall">
  <properties>
   <property name="name" value="hedge"/>
  </properties>
 </tile>
 <tile id="276" type="low">
  <properties>
   <property name="name" value="fountain-top-left"/>
  </properties>
 </tile>
 <tile id="277" type="low">
  <properties>
   <property name="name" value="fountain-top-right"/>
  </properties>
 </tile>
 <tile id="278" type="low">
  <properties>
   <property name="name" value="garden-bench-left"/>
  </properties>
 </tile>
 <tile id="279" type="low">
  <properties>
   <property name="name" value="garden-bench-right"/>
  </properties>
 </tile>
 <tile id="280" type="low">
  <properties>
   <property name="name" value="pedestal"/>
  </properties>
 </tile>
 <tile id="281" type="low">
  <properties>
   <property name="name" value="pedestal-vase"/>
  </properties>
 </tile>
 <tile id="282" type="low">
  <properties>
   <property name="name" value="pedestal-bust"/>
  </properties>
 </tile>
 <tile id="283" type="wall">
  <properties>
   <property name="name" value="statue"/>
  </properties>
 </tile>
 <tile id="284" type="wall">
  <properties>
   <property name="name" value="armour"/>
  </properties>
 </tile>
 <tile id="285" type="low">
  <properties>
   <property name="name" value="display-case"/>
  </properties>
 </tile>
 <tile id="286" type="low">
  <properties>
   <property name="name" value="planter-down-middle"/>
  </properties>
 </tile>
 <tile id="287" type="low">
  <properties>
   <property name="name" value="rope-barrier"/>
  </properties>
 </tile>
 <tile id="288" type="low">
  <properties>
   <property name="name" value="display-case-long-left"/>
  </properties>
 </tile>
 <tile id="289" type="low">
  <properties>
   <property name="name" value="display-case-long-right"/>
  </properties>
 </tile>
 <tile id="290" type="low">
  <properties>
   <property name="name" value="gear-big-top-left"/>
  </properties>
 </tile>
 <tile id="291" type="low">
  <properties>
   <property name="name" value="gear-big-top-right"/>
  </properties>
 </tile>
 <tile id="292" type="low">
  <properties>
   <property name="name" value="fountain-bottom-left"/>
  </properties>
 </tile>
 <tile id="293" type="low">
  <properties>
   <property name="name" value="fountain-bottom-right"/>
  </properties>
 </tile>
 <tile id="294" type="low">
  <properties>
   <property name="name" value="gear-brass"/>
  </properties>
 </tile>
 <tile id="295" type="low">
  <properties>
   <property name="name" value="gear-iron"/>
  </properties>
 </tile>
 <tile id="296" type="wall">
  <properties>
   <property name="name" value="bell-top-left"/>
  </properties>
 </tile>
 <tile id="297" type="wall">
  <properties>
   <property name="name" value="bell-top-right"/>
  </properties>
 </tile>
 <tile id="298" type="wall">
  <properties>
   <property name="name" value="timber-post"/>
  </properties>
 </tile>
 <tile id="299" type="low">
  <properties>
   <property name="name" value="winch"/>
  </properties>
 </tile>
 <tile id="300" type="low">
  <properties>
   <property name="name" value="kennel-red"/>
  </properties>
 </tile>
 <tile id="301" type="low">
  <properties>
   <property name="name" value="kennel-green"/>
  </properties>
 </tile>
 <tile id="302" type="low">
  <properties>
   <property name="name" value="planter-down-bottom"/>
  </properties>
 </tile>
 <tile id="303" type="low">
  <properties>
   <property name="name" value="hay-bale"/>
  </properties>
 </tile>
 <tile id="304" type="low">
  <properties>
   <property name="name" value="trough-left"/>
  </properties>
 </tile>
 <tile id="305" type="low">
  <properties>
   <property name="name" value="trough-right"/>
  </properties>
 </tile>
 <tile id="306" type="low">
  <properties>
   <property name="name" value="gear-big-bottom-left"/>
  </properties>
 </tile>
 <tile id="307" type="low">
  <properties>
   <property name="name" value="gear-big-bottom-right"/>
  </properties>
 </tile>
 <tile id="308" type="low">
  <properties>
   <property name="name" value="fence-across"/>
  </properties>
 </tile>
 <tile id="309" type="low">
  <properties>
   <property name="name" value="fence-down"/>
  </properties>
 </tile>
 <tile id="310" type="low">
  <properties>
   <property name="name" value="fence-post"/>
  </properties>
 </tile>
 <tile id="311" type="wall">
  <properties>
   <property name="name" value="safe"/>
  </properties>
 </tile>
 <tile id="312" type="wall">
  <properties>
   <property name="name" value="bell-bottom-left"/>
  </properties>
 </tile>
 <tile id="313" type="wall">
  <properties>
   <property name="name" value="bell-bottom-right"/>
  </properties>
 </tile>
 <tile id="314" type="low">
  <properties>
   <property name="name" value="gold-stack"/>
  </properties>
 </tile>
 <tile id="315" type="low">
  <properties>
   <property name="name" value="money-bags"/>
  </properties>
 </tile>
 <tile id="316" type="low">
  <properties>
   <property name="name" value="strongbox"/>
  </properties>
 </tile>
 <tile id="317" type="wall">
  <properties>
   <property name="name" value="wall-vault-door"/>
  </properties>
 </tile>
 <tile id="318" type="wall">
  <properties>
   <property name="name" value="wall-gears"/>
  </properties>
 </tile>
 <tile id="319" type="window">
  <properties>
   <property name="name" value="window-clock-across"/>
  </properties>
 </tile>
 <tile id="320" type="floor">
  <properties>
   <property name="name" value="stairs-stone"/>
  </properties>
 </tile>
 <tile id="321" type="floor">
  <properties>
   <property name="name" value="stairs-stone-across"/>
  </properties>
 </tile>
 <tile id="322" type="floor">
  <properties>
   <property name="name" value="stairs-wood"/>
  </properties>
 </tile>
 <tile id="323" type="floor">
  <properties>
   <property name="name" value="stairs-wood-across"/>
  </properties>
 </tile>
 <tile id="324" type="carpet">
  <properties>
   <property name="name" value="stairs-carpet"/>
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="name" value="setting-top"/>
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="name" value="setting-bottom"/>
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="name" value="setting-left"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="name" value="setting-right"/>
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="name" value="roast"/>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="name" value="fruit-bowl"/>
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="name" value="cake"/>
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="name" value="bread-and-cheese"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="name" value="vegetables"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="name" value="bottles"/>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="name" value="tea-set"/>
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="name" value="flower-vase"/>
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="name" value="book-open"/>
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="name" value="book-pile"/>
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="name" value="papers"/>
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="name" value="tools"/>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="name" value="cobweb-left"/>
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="name" value="cobweb-right"/>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="name" value="puddle"/>
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="name" value="wine-spill"/>
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="name" value="leaves"/>
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="name" value="cracks"/>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="name" value="moss"/>
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="name" value="bones"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="name" value="dog-bowl"/>
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="name" value="straw-scatter"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="name" value="drain"/>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="name" value="slippers"/>
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="name" value="rope-coil"/>
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="name" value="compass-rose-top-left"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="name" value="compass-rose-top-right"/>
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="name" value="portrait-lord"/>
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="name" value="portrait-lady"/>
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="name" value="painting-landscape"/>
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="name" value="painting-ship-left"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="name" value="painting-ship-right"/>
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="name" value="mirror"/>
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="name" value="sconce"/>
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="name" value="banner"/>
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="name" value="antlers"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="name" value="hanging-pans"/>
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="name" value="servant-bells"/>
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="name" value="coat-hooks"/>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="name" value="jar-shelf"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="name" value="pipes"/>
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="name" value="compass-rose-bottom-left"/>
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="name" value="compass-rose-bottom-right"/>
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="name" value="leashes"/>
  </properties>
 </tile>
 <tile id="373" type="window">
  <properties>
   <property name="name" value="window-red-across"/>
  </properties>
 </tile>
 <tile id="374" type="window">
  <properties>
   <property name="name" value="window-green-across"/>
  </properties>
 </tile>
 <tile id="375" type="window">
  <properties>
   <property name="name" value="window-rose-across"/>
  </properties>
 </tile>
 <tile id="376" type="window">
  <properties>
   <property name="name" value="window-plum-across"/>
  </properties>
 </tile>
 <tile id="377" type="window">
  <properties>
   <property name="name" value="window-marble-across"/>
  </properties>
 </tile>
 <tile id="378" type="window">
  <properties>
   <property name="name" value="window-plaster-across"/>
  </properties>
 </tile>
 <tile id="379" type="window">
  <properties>
   <property name="name" value="window-tile-across"/>
  </properties>
 </tile>
 <tile id="380" type="window">
  <properties>
   <property name="name" value="window-brick-across"/>
  </properties>
 </tile>
 <tile id="381" type="low">
  <properties>
   <property name="name" value="table-cloth-across-left"/>
  </properties>
 </tile>
 <tile id="382" type="low">
  <properties>
   <property name="name" value="table-cloth-across-centre"/>
  </properties>
 </tile>
 <tile id="383" type="low">
  <properties>
   <property name="name" value="table-cloth-across-right"/>
  </properties>
 </tile>
 <tile id="384" type="low">
  <properties>
   <property name="name" value="table-cloth-down-top"/>
  </properties>
 </tile>
 <tile id="385" type="wall">
  <properties>
   <property name="name" value="hedge-across-left"/>
  </properties>
 </tile>
 <tile id="386" type="wall">
  <properties>
   <property name="name" value="hedge-across-centre"/>
  </properties>
 </tile>
 <tile id="387" type="wall">
  <properties>
   <property name="name" value="hedge-across-right"/>
  </properties>
 </tile>
 <tile id="388" type="wall">
  <properties>
   <property name="name" value="hedge-down-top"/>
  </properties>
 </tile>
 <tile id="389" type="low">
  <properties>
   <property name="name" value="pond-top-left"/>
  </properties>
 </tile>
 <tile id="390" type="low">
  <properties>
   <property name="name" value="pond-top-centre"/>
  </properties>
 </tile>
 <tile id="391" type="low">
  <properties>
   <property name="name" value="pond-top-right"/>
  </properties>
 </tile>
 <tile id="392" type="wall">
  <properties>
   <property name="name" value="orange-tree"/>
  </properties>
 </tile>
 <tile id="393" type="low">
  <properties>
   <property name="name" value="sideboard-left"/>
  </properties>
 </tile>
 <tile id="394" type="low">
  <properties>
   <property name="name" value="sideboard-right"/>
  </properties>
 </tile>
 <tile id="395" type="low">
  <properties>
   <property name="name" value="potting-bench-left"/>
  </properties>
 </tile>
 <tile id="396" type="low">
  <properties>
   <property name="name" value="potting-bench-right"/>
  </properties>
 </tile>
 <tile id="397" type="low">
  <properties>
   <property name="name" value="easel"/>
  </properties>
 </tile>
 <tile id="398" type="low">
  <properties>
   <property name="name" value="rope-barrier-down"/>
  </properties>
 </tile>
 <tile id="399" type="low">
  <properties>
   <property name="name" value="rope-barrier-end-w"/>
  </properties>
 </tile>
 <tile id="400" type="low">
  <properties>
   <property name="name" value="table-cloth-down-middle"/>
  </properties>
 </tile>
 <tile id="401" type="low">
  <properties>
   <property name="name" value="rope-barrier-end-e"/>
  </properties>
 </tile>
 <tile id="402" type="carpet">
  <properties>
   <property name="name" value="doormat"/>
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="name" value="grass-edge-top"/>
  </properties>
 </tile>
 <tile id="404" type="wall">
  <properties>
   <property name="name" value="hedge-down-middle"/>
  </properties>
 </tile>
 <tile id="405" type="low">
  <properties>
   <property name="name" value="pond-middle-left"/>
  </properties>
 </tile>
 <tile id="406" type="low">
  <properties>
   <property name="name" value="pond-middle-centre"/>
  </properties>
 </tile>
 <tile id="407" type="low">
  <properties>
   <property name="name" value="pond-middle-right"/>
  </properties>
 </tile>
 <tile id="408" type="carpet">
  <properties>
   <property name="name" value="rug-round-top-left"/>
  </properties>
 </tile>
 <tile id="409" type="carpet">
  <properties>
   <property name="name" value="rug-round-top-right"/>
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="name" value="grass-edge-right"/>
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="name" value="grass-edge-bottom"/>
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="name" value="grass-edge-left"/>
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="name" value="ivy"/>
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="name" value="paw-prints"/>
  </properties>
 </tile>
 <tile id="416" type="low">
  <properties>
   <property name="name" value="table-cloth-down-bottom"/>
  </properties>
 </tile>
 <tile id="420" type="wall">
  <properties>
   <property name="name" value="hedge-down-bottom"/>
  </properties>
 </tile>
 <tile id="421" type="low">
  <properties>
   <property name="name" value="pond-bottom-left"/>
  </properties>
 </tile>
 <tile id="422" type="low">
  <properties>
   <property name="name" value="pond-bottom-centre"/>
  </properties>
 </tile>
 <tile id="423" type="low">
  <properties>
   <property name="name" value="pond-bottom-right"/>
  </properties>
 </tile>
 <tile id="424" type="carpet">
  <properties>
   <property name="name" value="rug-round-bottom-left"/>
  </properties>
 </tile>
 <tile id="425" type="carpet">
  <properties>
   <property name="name" value="rug-round-bottom-right"/>
  </properties>
 </tile>
 <tile id="426" type="curtain">
  <properties>
   <property name="name" value="curtain-across"/>
  </properties>
 </tile>
 <tile id="427" type="curtain">
  <properties>
   <property name="name" value="curtain-along"/>
  </properties>
 </tile>
 <tile id="428" type="curtain">
  <properties>
   <property name="name" value="curtain-red-across"/>
  </properties>
 </tile>
 <tile id="429" type="curtain">
  <properties>
   <property name="name" value="curtain-red-along"/>
  </properties>
 </tile>
 <tile id="432" type="carpet">
  <properties>
   <property name="name" value="rug-red-inner"/>
  </properties>
 </tile>
 <tile id="433" type="carpet">
  <properties>
   <property name="name" value="rug-red-crossing"/>
  </properties>
 </tile>
 <tile id="434" type="carpet">
  <properties>
   <property name="name" value="rug-blue-inner"/>
  </properties>
 </tile>
 <tile id="435" type="carpet">
  <properties>
   <property name="name" value="rug-blue-crossing"/>
  </properties>
 </tile>
 <tile id="436" type="carpet">
  <properties>
   <property name="name" value="rug-green-inner"/>
  </properties>
 </tile>
 <tile id="437" type="carpet">
  <properties>
   <property name="name" value="rug-green-crossing"/>
  </properties>
 </tile>
 <tile id="438" type="carpet">
  <properties>
   <property name="name" value="rug-plum-inner"/>
  </properties>
 </tile>
 <tile id="439" type="carpet">
  <properties>
   <property name="name" value="rug-plum-crossing"/>
  </properties>
 </tile>
 <tile id="440" type="low">
  <properties>
   <property name="name" value="table-cloth-inner"/>
  </properties>
 </tile>
 <tile id="441" type="low">
  <properties>
   <property name="name" value="table-cloth-crossing"/>
  </properties>
 </tile>
 <tile id="442" type="low">
  <properties>
   <property name="name" value="table-wood-inner"/>
  </properties>
 </tile>
 <tile id="443" type="low">
  <properties>
   <property name="name" value="table-wood-crossing"/>
  </properties>
 </tile>
 <tile id="444" type="low">
  <properties>
   <property name="name" value="pond-inner"/>
  </properties>
 </tile>
 <tile id="445" type="low">
  <properties>
   <property name="name" value="pond-crossing"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="bath" type="edge" tile="238">
   <wangcolor name="bath" color="#e3b23c" tile="238" probability="1"/>
   <wangtile tileid="238" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="239" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="bed-double-blue" type="corner" tile="179">
   <wangcolor name="bed-double-blue" color="#e3b23c" tile="179" probability="1"/>
   <wangtile tileid="179" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="180" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="195" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="196" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="bed-double-red" type="corner" tile="172">
   <wangcolor name="bed-double-red" color="#e3b23c" tile="172" probability="1"/>
   <wangtile tileid="172" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="173" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="188" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="189" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="bed-single-green" type="edge" tile="159">
   <wangcolor name="bed-single-green" color="#e3b23c" tile="159" probability="1"/>
   <wangtile tileid="159" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="175" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
  <wangset name="bed-single-plain" type="edge" tile="181">
   <wangcolor name="bed-single-plain" color="#e3b23c" tile="181" probability="1"/>
   <wangtile tileid="181" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="197" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
  <wangset name="bell" type="corner" tile="296">
   <wangcolor name="bell" color="#e3b23c" tile="296" probability="1"/>
   <wangtile tileid="296" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="297" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="312" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="313" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="bench" type="edge" tile="246">
   <wangcolor name="bench" color="#e3b23c" tile="246" probability="1"/>
   <wangtile tileid="246" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="247" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="billiard-table" type="corner" tile="243">
   <wangcolor name="billiard-table" color="#e3b23c" tile="243" probability="1"/>
   <wangtile tileid="243" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="244" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="245" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="259" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="260" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="261" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="compass-rose" type="corner" tile="354">
   <wangcolor name="compass-rose" color="#e3b23c" tile="354" probability="1"/>
   <wangtile tileid="354" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="355" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="370" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="371" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="counter" type="edge" tile="250">
   <wangcolor name="counter" color="#e3b23c" tile="250" probability="1"/>
   <wangtile tileid="250" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="251" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="252" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="desk" type="edge" tile="230">
   <wangcolor name="desk" color="#e3b23c" tile="230" probability="1"/>
   <wangtile tileid="230" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="231" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="display-case-long" type="edge" tile="288">
   <wangcolor name="display-case-long" color="#e3b23c" tile="288" probability="1"/>
   <wangtile tileid="288" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="289" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="fence" type="edge" tile="308">
   <wangcolor name="fence" color="#e3b23c" tile="308" probability="1"/>
   <wangtile tileid="308" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="309" wangid="1,0,0,0,1,0,0,0"/>
  </wangset>
  <wangset name="fireplace" type="edge" tile="240">
   <wangcolor name="fireplace" color="#e3b23c" tile="240" probability="1"/>
   <wangtile tileid="240" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="241" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="fountain" type="corner" tile="276">
   <wangcolor name="fountain" color="#e3b23c" tile="276" probability="1"/>
   <wangtile tileid="276" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="277" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="292" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="293" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="garden-bench" type="edge" tile="278">
   <wangcolor name="garden-bench" color="#e3b23c" tile="278" probability="1"/>
   <wangtile tileid="278" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="279" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="gear-big" type="corner" tile="290">
   <wangcolor name="gear-big" color="#e3b23c" tile="290" probability="1"/>
   <wangtile tileid="290" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="291" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="306" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="307" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="hedge" type="edge" tile="385">
   <wangcolor name="hedge" color="#e3b23c" tile="385" probability="1"/>
   <wangtile tileid="385" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="386" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="387" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="388" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="404" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="420" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
  <wangset name="painting-ship" type="edge" tile="359">
   <wangcolor name="painting-ship" color="#e3b23c" tile="359" probability="1"/>
   <wangtile tileid="359" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="360" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="piano" type="corner" tile="219">
   <wangcolor name="piano" color="#e3b23c" tile="219" probability="1"/>
   <wangtile tileid="219" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="220" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="235" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="236" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="planter" type="edge" tile="270">
   <wangcolor name="planter" color="#e3b23c" tile="270" probability="1"/>
   <wangtile tileid="270" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="272" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="273" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="274" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="286" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="302" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
  <wangset name="pond" type="corner" tile="389">
   <wangcolor name="pond" color="#e3b23c" tile="389" probability="1"/>
   <wangtile tileid="389" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="390" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="391" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="405" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="406" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="407" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="421" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="422" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="423" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="444" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="445" wangid="0,1,0,0,0,1,0,0"/>
  </wangset>
  <wangset name="potting-bench" type="edge" tile="395">
   <wangcolor name="potting-bench" color="#e3b23c" tile="395" probability="1"/>
   <wangtile tileid="395" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="396" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="railing" type="edge" tile="208">
   <wangcolor name="railing" color="#e3b23c" tile="208" probability="1"/>
   <wangtile tileid="208" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="209" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="210" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="211" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="212" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="213" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="214" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="215" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="216" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="217" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
  <wangset name="rope-barrier" type="edge" tile="398">
   <wangcolor name="rope-barrier" color="#e3b23c" tile="398" probability="1"/>
   <wangtile tileid="398" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="399" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="401" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="rug-blue" type="corner" tile="112">
   <wangcolor name="rug-blue" color="#e3b23c" tile="112" probability="1"/>
   <wangtile tileid="112" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="113" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="114" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="128" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="129" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="130" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="144" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="145" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="146" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="434" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="435" wangid="0,1,0,0,0,1,0,0"/>
  </wangset>
  <wangset name="rug-green" type="corner" tile="115">
   <wangcolor name="rug-green" color="#e3b23c" tile="115" probability="1"/>
   <wangtile tileid="115" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="116" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="117" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="131" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="132" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="133" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="147" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="148" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="149" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="436" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="437" wangid="0,1,0,0,0,1,0,0"/>
  </wangset>
  <wangset name="rug-plum" type="corner" tile="118">
   <wangcolor name="rug-plum" color="#e3b23c" tile="118" probability="1"/>
   <wangtile tileid="118" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="119" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="120" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="134" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="135" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="136" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="150" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="151" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="152" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="438" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="439" wangid="0,1,0,0,0,1,0,0"/>
  </wangset>
  <wangset name="rug-red" type="corner" tile="108">
   <wangcolor name="rug-red" color="#e3b23c" tile="108" probability="1"/>
   <wangtile tileid="108" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="109" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="110" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="124" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="126" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="140" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="141" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="142" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="432" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="433" wangid="0,1,0,0,0,1,0,0"/>
  </wangset>
  <wangset name="rug-round" type="corner" tile="408">
   <wangcolor name="rug-round" color="#e3b23c" tile="408" probability="1"/>
   <wangtile tileid="408" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="409" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="424" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="425" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="runner-blue" type="edge" tile="121">
   <wangcolor name="runner-blue" color="#e3b23c" tile="121" probability="1"/>
   <wangtile tileid="121" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="137" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="153" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="160" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="161" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="162" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="runner-green" type="edge" tile="122">
   <wangcolor name="runner-green" color="#e3b23c" tile="122" probability="1"/>
   <wangtile tileid="122" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="138" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="154" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="163" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="164" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="165" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="runner-red" type="edge" tile="111">
   <wangcolor name="runner-red" color="#e3b23c" tile="111" probability="1"/>
   <wangtile tileid="111" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="127" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="143" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="155" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="156" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="157" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="sideboard" type="edge" tile="393">
   <wangcolor name="sideboard" color="#e3b23c" tile="393" probability="1"/>
   <wangtile tileid="393" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="394" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="sofa-down" type="edge" tile="222">
   <wangcolor name="sofa-down" color="#e3b23c" tile="222" probability="1"/>
   <wangtile tileid="222" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="223" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="sofa-up" type="edge" tile="224">
   <wangcolor name="sofa-up" color="#e3b23c" tile="224" probability="1"/>
   <wangtile tileid="224" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="225" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="stove" type="edge" tile="248">
   <wangcolor name="stove" color="#e3b23c" tile="248" probability="1"/>
   <wangtile tileid="248" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="249" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
  <wangset name="table" type="edge" tile="158">
   <wangcolor name="table" color="#e3b23c" tile="158" probability="1"/>
   <wangtile tileid="158" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="174" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="176" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="177" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="178" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="190" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
  <wangset name="table-cloth" type="corner" tile="166">
   <wangcolor name="table-cloth" color="#e3b23c" tile="166" probability="1"/>
   <wangtile tileid="166" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="167" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="168" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="182" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="183" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="184" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="198" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="199" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="200" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="440" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="441" wangid="0,1,0,0,0,1,0,0"/>
  </wangset>
  <wangset name="table-cloth-narrow" type="edge" tile="381">
   <wangcolor name="table-cloth-narrow" color="#e3b23c" tile="381" probability="1"/>
   <wangtile tileid="381" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="382" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="383" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="384" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="400" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="416" wangid="1,0,0,0,0,0,0,0"/>
  </wangset>
  <wangset name="table-wood" type="corner" tile="169">
   <wangcolor name="table-wood" color="#e3b23c" tile="169" probability="1"/>
   <wangtile tileid="169" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="170" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="171" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="185" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="186" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="187" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="201" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="202" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="203" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="442" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="443" wangid="0,1,0,0,0,1,0,0"/>
  </wangset>
  <wangset name="trough" type="edge" tile="304">
   <wangcolor name="trough" color="#e3b23c" tile="304" probability="1"/>
   <wangtile tileid="304" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="305" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
