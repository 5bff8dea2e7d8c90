<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="objects" tilewidth="64" tileheight="64" tilecount="21" columns="7">
 <image source="objects.png" width="448" height="192"/>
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
</tileset>
