<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="start" color="#8dff9e"/>
 <objecttype name="exit" color="#4a8a55">
  <property name="way" type="string" propertytype="way" default="any"/>
  <property name="open" type="bool" default="true"/>
 </objecttype>
 <objecttype name="guard" color="#b5403e">
  <property name="role" type="string" propertytype="role" default="watchman"/>
  <property name="facing" type="string" default=""/>
  <property name="route" type="object" default="0"/>
  <property name="wander" type="bool" default="false"/>
  <property name="speed" type="string" default=""/>
  <property name="looks" type="string" default=""/>
  <property name="look_seconds" type="float" default="3"/>
  <property name="route_after" type="object" default="0"/>
 </objecttype>
 <objecttype name="route" color="#d98a85">
  <property name="wait" type="float" default="0"/>
 </objecttype>
 <objecttype name="loot" color="#e3b23c">
  <property name="value" type="int" default="100"/>
  <property name="prize" type="bool" default="false"/>
  <property name="heavy" type="bool" default="false"/>
  <property name="small" type="bool" default="false"/>
  <property name="look" type="string" propertytype="look" default="any"/>
  <property name="carrier" type="object" default="0"/>
  <property name="objective" type="string" default=""/>
  <property name="target" type="object" default="0"/>
  <property name="target2" type="object" default="0"/>
  <property name="target3" type="object" default="0"/>
 </objecttype>
 <objecttype name="key" color="#e3b23c">
  <property name="key" type="string" default=""/>
  <property name="carrier" type="object" default="0"/>
 </objecttype>
 <objecttype name="door" color="#a06f43">
  <property name="open" type="bool" default="false"/>
  <property name="key" type="string" default=""/>
  <property name="secret" type="bool" default="false"/>
  <property name="gate" type="bool" default="false"/>
 </objecttype>
 <objecttype name="switch" color="#4c7bb8">
  <property name="target" type="object" default="0"/>
  <property name="target2" type="object" default="0"/>
  <property name="target3" type="object" default="0"/>
  <property name="seconds" type="string" default=""/>
 </objecttype>
 <objecttype name="wardrobe" color="#6b4430"/>
 <objecttype name="plant" color="#9dbb87"/>
 <objecttype name="light" color="#ffd98a">
  <property name="kind" type="string" propertytype="kind" default="candle"/>
  <property name="radius" type="string" default=""/>
  <property name="on" type="bool" default="true"/>
 </objecttype>
 <objecttype name="clock" color="#c9cfdb">
  <property name="every" type="string" default=""/>
  <property name="target" type="object" default="0"/>
  <property name="target2" type="object" default="0"/>
  <property name="target3" type="object" default="0"/>
 </objecttype>
 <objecttype name="hint" color="#a8d0ea">
  <property name="text" type="string" default=""/>
 </objecttype>
 <objecttype name="hook" color="#8dff9e">
  <property name="seconds" type="string" default=""/>
 </objecttype>
 <objecttype name="shield" color="#c9cfdb">
  <property name="facing" type="float" default="45"/>
 </objecttype>
 <objecttype name="sensor" color="#4c7bb8">
  <property name="target" type="object" default="0"/>
  <property name="target2" type="object" default="0"/>
  <property name="target3" type="object" default="0"/>
  <property name="green" type="bool" default="false"/>
 </objecttype>
 <objecttype name="bell" color="#e3b23c">
  <property name="range" type="float" default="12"/>
  <property name="alarm" type="bool" default="false"/>
 </objecttype>
 <objecttype name="stop" color="#d98a85">
  <property name="wait" type="float" default="3"/>
  <property name="facing" type="string" default=""/>
 </objecttype>
 <objecttype name="stairs" color="#a06f43">
  <property name="target" type="object" default="0"/>
  <property name="look" type="string" propertytype="stairs_look" default="up"/>
 </objecttype>
 <objecttype name="letter" color="#f4ecd8">
  <property name="text" type="string" default=""/>
 </objecttype>
 <objecttype name="trigger" color="#4c7bb8">
  <property name="target" type="object" default="0"/>
  <property name="target2" type="object" default="0"/>
  <property name="target3" type="object" default="0"/>
  <property name="by" type="string" propertytype="by" default="burglar"/>
  <property name="once" type="bool" default="false"/>
  <property name="objective" type="string" default=""/>
 </objecttype>
 <objecttype name="relay" color="#4c7bb8">
  <property name="target" type="object" default="0"/>
  <property name="target2" type="object" default="0"/>
  <property name="target3" type="object" default="0"/>
  <property name="needs" type="int" default="1"/>
  <property name="delay" type="float" default="0"/>
 </objecttype>
</objecttypes>
