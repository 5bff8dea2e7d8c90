<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="icons" tilewidth="64" tileheight="64" tilecount="42" columns="7" objectalignment="center">
 <image source="icons.png" width="448" height="384"/>
 <tile id="0" type="start"/>
 <tile id="1" type="exit"/>
 <tile id="2" type="loot"/>
 <tile id="3" type="loot">
  <properties>
   <property name="prize" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4" type="door"/>
 <tile id="5" type="key">
  <properties>
   <property name="key" value="brass"/>
  </properties>
 </tile>
 <tile id="6" type="switch"/>
 <tile id="7" type="wardrobe"/>
 <tile id="8" type="plant"/>
 <tile id="9" type="clock"/>
 <tile id="10" type="hint">
  <properties>
   <property name="text" value="Write the hint here."/>
  </properties>
 </tile>
 <tile id="11" type="light">
  <properties>
   <property name="kind" propertytype="kind" value="candle"/>
  </properties>
 </tile>
 <tile id="12" type="light">
  <properties>
   <property name="kind" propertytype="kind" value="lamp"/>
  </properties>
 </tile>
 <tile id="13" type="light">
  <properties>
   <property name="kind" propertytype="kind" value="moon"/>
  </properties>
 </tile>
 <tile id="14" type="guard">
  <properties>
   <property name="role" propertytype="role" value="watchman"/>
  </properties>
 </tile>
 <tile id="15" type="guard">
  <properties>
   <property name="role" propertytype="role" value="footman"/>
  </properties>
 </tile>
 <tile id="16" type="guard">
  <properties>
   <property name="role" propertytype="role" value="sleeper"/>
  </properties>
 </tile>
 <tile id="17" type="guard">
  <properties>
   <property name="role" propertytype="role" value="butler"/>
  </properties>
 </tile>
 <tile id="18" type="guard">
  <properties>
   <property name="role" propertytype="role" value="hound"/>
  </properties>
 </tile>
 <tile id="19" type="guard">
  <properties>
   <property name="role" propertytype="role" value="owner"/>
  </properties>
 </tile>
 <tile id="20" type="guard">
  <properties>
   <property name="role" propertytype="role" value="cat"/>
  </properties>
 </tile>
 <tile id="21" type="door">
  <properties>
   <property name="secret" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="22" type="hook"/>
 <tile id="23" type="shield"/>
 <tile id="24" type="sensor"/>
 <tile id="25" type="sensor">
  <properties>
   <property name="green" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="26" type="bell"/>
 <tile id="27" type="bell">
  <properties>
   <property name="alarm" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="28" type="stop"/>
 <tile id="29" type="stairs"/>
 <tile id="30" type="stairs">
  <properties>
   <property name="look" propertytype="stairs_look" value="down"/>
  </properties>
 </tile>
 <tile id="31" type="stairs">
  <properties>
   <property name="look" propertytype="stairs_look" value="ladder"/>
  </properties>
 </tile>
 <tile id="32" type="stairs">
  <properties>
   <property name="look" propertytype="stairs_look" value="hatch"/>
  </properties>
 </tile>
 <tile id="33" type="letter">
  <properties>
   <property name="text" value="Write the letter here."/>
  </properties>
 </tile>
 <tile id="34" type="trigger"/>
 <tile id="35" type="relay"/>
 <tile id="36" type="door">
  <properties>
   <property name="gate" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
