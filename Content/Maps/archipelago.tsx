<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="archipelago" tilewidth="64" tileheight="64" tilecount="160" columns="16">
 <image source="archipelago.png" width="1024" height="640" />
 <tile id="0" type="Planks">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="-4" y="-4" width="72" height="72">
    <ellipse />
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="Tufts" />
 <tile id="2" type="Daisies" />
 <tile id="3" type="Violets" />
 <tile id="4" type="Starfish" />
 <tile id="5" type="Reef">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="14" y="22" width="36" height="36">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="5" duration="220" />
   <frame tileid="6" duration="220" />
   <frame tileid="7" duration="220" />
   <frame tileid="8" duration="220" />
   <frame tileid="9" duration="220" />
   <frame tileid="10" duration="220" />
  </animation>
 </tile>
 <tile id="11" type="Buoy">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="14" y="22" width="36" height="36">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="11" duration="220" />
   <frame tileid="12" duration="220" />
   <frame tileid="13" duration="220" />
   <frame tileid="14" duration="220" />
   <frame tileid="15" duration="220" />
   <frame tileid="16" duration="220" />
  </animation>
 </tile>
 <tile id="17" type="Sea" />
 <tile id="18" type="Sea">
  <animation>
   <frame tileid="18" duration="220" />
   <frame tileid="19" duration="220" />
   <frame tileid="20" duration="220" />
   <frame tileid="21" duration="220" />
   <frame tileid="22" duration="220" />
   <frame tileid="23" duration="220" />
  </animation>
 </tile>
 <tile id="24" type="Sea">
  <animation>
   <frame tileid="24" duration="220" />
   <frame tileid="25" duration="220" />
   <frame tileid="26" duration="220" />
   <frame tileid="27" duration="220" />
   <frame tileid="28" duration="220" />
   <frame tileid="29" duration="220" />
  </animation>
 </tile>
 <tile id="30" type="Sea">
  <animation>
   <frame tileid="30" duration="220" />
   <frame tileid="31" duration="220" />
   <frame tileid="32" duration="220" />
   <frame tileid="33" duration="220" />
   <frame tileid="34" duration="220" />
   <frame tileid="35" duration="220" />
  </animation>
 </tile>
 <tile id="36" type="Shallows" />
 <tile id="37" type="Grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38" type="Shallows" />
 <tile id="39" type="Grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40" type="Shallows" />
 <tile id="41" type="Grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42" type="Shallows" />
 <tile id="43" type="Grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44" type="Shallows" />
 <tile id="45" type="Grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46" type="Shallows" />
 <tile id="47" type="Grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="48" type="Shallows" />
 <tile id="49" type="Grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="50" type="Shallows" />
 <tile id="51" type="Grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="52" type="Shallows" />
 <tile id="53" type="Grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54" type="Shallows" />
 <tile id="55" type="Grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="56" type="Shallows" />
 <tile id="57" type="Grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="58" type="Shallows" />
 <tile id="59" type="Grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="60" type="Shallows" />
 <tile id="61" type="Grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="62" type="Shallows" />
 <tile id="63" type="Grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="64" type="Shallows" />
 <tile id="65" type="Grass">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="66" type="Shore">
  <objectgroup draworder="index">
   <object id="1" x="-38" y="-38" width="76" height="76">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="66" duration="220" />
   <frame tileid="67" duration="220" />
   <frame tileid="68" duration="220" />
   <frame tileid="69" duration="220" />
   <frame tileid="70" duration="220" />
   <frame tileid="71" duration="220" />
  </animation>
 </tile>
 <tile id="72" type="Shore">
  <objectgroup draworder="index">
   <object id="1" x="26" y="-38" width="76" height="76">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="72" duration="220" />
   <frame tileid="73" duration="220" />
   <frame tileid="74" duration="220" />
   <frame tileid="75" duration="220" />
   <frame tileid="76" duration="220" />
   <frame tileid="77" duration="220" />
  </animation>
 </tile>
 <tile id="78" type="Shore">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="-38" y="-38" width="76" height="76">
    <ellipse />
   </object>
   <object id="2" x="26" y="-38" width="76" height="76">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="78" duration="220" />
   <frame tileid="79" duration="220" />
   <frame tileid="80" duration="220" />
   <frame tileid="81" duration="220" />
   <frame tileid="82" duration="220" />
   <frame tileid="83" duration="220" />
  </animation>
 </tile>
 <tile id="84" type="Shore">
  <objectgroup draworder="index">
   <object id="1" x="-38" y="26" width="76" height="76">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="84" duration="220" />
   <frame tileid="85" duration="220" />
   <frame tileid="86" duration="220" />
   <frame tileid="87" duration="220" />
   <frame tileid="88" duration="220" />
   <frame tileid="89" duration="220" />
  </animation>
 </tile>
 <tile id="90" type="Shore">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="-38" y="-38" width="76" height="76">
    <ellipse />
   </object>
   <object id="2" x="-38" y="26" width="76" height="76">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="90" duration="220" />
   <frame tileid="91" duration="220" />
   <frame tileid="92" duration="220" />
   <frame tileid="93" duration="220" />
   <frame tileid="94" duration="220" />
   <frame tileid="95" duration="220" />
  </animation>
 </tile>
 <tile id="96" type="Shore">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="26" y="-38" width="76" height="76">
    <ellipse />
   </object>
   <object id="2" x="-38" y="26" width="76" height="76">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="96" duration="220" />
   <frame tileid="97" duration="220" />
   <frame tileid="98" duration="220" />
   <frame tileid="99" duration="220" />
   <frame tileid="100" duration="220" />
   <frame tileid="101" duration="220" />
  </animation>
 </tile>
 <tile id="102" type="Shore">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="-38" y="-38" width="76" height="76">
    <ellipse />
   </object>
   <object id="2" x="26" y="-38" width="76" height="76">
    <ellipse />
   </object>
   <object id="3" x="-38" y="26" width="76" height="76">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="102" duration="220" />
   <frame tileid="103" duration="220" />
   <frame tileid="104" duration="220" />
   <frame tileid="105" duration="220" />
   <frame tileid="106" duration="220" />
   <frame tileid="107" duration="220" />
  </animation>
 </tile>
 <tile id="108" type="Shore">
  <objectgroup draworder="index">
   <object id="1" x="26" y="26" width="76" height="76">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="108" duration="220" />
   <frame tileid="109" duration="220" />
   <frame tileid="110" duration="220" />
   <frame tileid="111" duration="220" />
   <frame tileid="112" duration="220" />
   <frame tileid="113" duration="220" />
  </animation>
 </tile>
 <tile id="114" type="Shore">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="-38" y="-38" width="76" height="76">
    <ellipse />
   </object>
   <object id="2" x="26" y="26" width="76" height="76">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="114" duration="220" />
   <frame tileid="115" duration="220" />
   <frame tileid="116" duration="220" />
   <frame tileid="117" duration="220" />
   <frame tileid="118" duration="220" />
   <frame tileid="119" duration="220" />
  </animation>
 </tile>
 <tile id="120" type="Shore">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="26" y="-38" width="76" height="76">
    <ellipse />
   </object>
   <object id="2" x="26" y="26" width="76" height="76">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="120" duration="220" />
   <frame tileid="121" duration="220" />
   <frame tileid="122" duration="220" />
   <frame tileid="123" duration="220" />
   <frame tileid="124" duration="220" />
   <frame tileid="125" duration="220" />
  </animation>
 </tile>
 <tile id="126" type="Shore">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="-38" y="-38" width="76" height="76">
    <ellipse />
   </object>
   <object id="2" x="26" y="-38" width="76" height="76">
    <ellipse />
   </object>
   <object id="3" x="26" y="26" width="76" height="76">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="126" duration="220" />
   <frame tileid="127" duration="220" />
   <frame tileid="128" duration="220" />
   <frame tileid="129" duration="220" />
   <frame tileid="130" duration="220" />
   <frame tileid="131" duration="220" />
  </animation>
 </tile>
 <tile id="132" type="Shore">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="-38" y="26" width="76" height="76">
    <ellipse />
   </object>
   <object id="2" x="26" y="26" width="76" height="76">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="132" duration="220" />
   <frame tileid="133" duration="220" />
   <frame tileid="134" duration="220" />
   <frame tileid="135" duration="220" />
   <frame tileid="136" duration="220" />
   <frame tileid="137" duration="220" />
  </animation>
 </tile>
 <tile id="138" type="Shore">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="-38" y="-38" width="76" height="76">
    <ellipse />
   </object>
   <object id="2" x="-38" y="26" width="76" height="76">
    <ellipse />
   </object>
   <object id="3" x="26" y="26" width="76" height="76">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="138" duration="220" />
   <frame tileid="139" duration="220" />
   <frame tileid="140" duration="220" />
   <frame tileid="141" duration="220" />
   <frame tileid="142" duration="220" />
   <frame tileid="143" duration="220" />
  </animation>
 </tile>
 <tile id="144" type="Shore">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="26" y="-38" width="76" height="76">
    <ellipse />
   </object>
   <object id="2" x="-38" y="26" width="76" height="76">
    <ellipse />
   </object>
   <object id="3" x="26" y="26" width="76" height="76">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="144" duration="220" />
   <frame tileid="145" duration="220" />
   <frame tileid="146" duration="220" />
   <frame tileid="147" duration="220" />
   <frame tileid="148" duration="220" />
   <frame tileid="149" duration="220" />
  </animation>
 </tile>
 <tile id="150" type="Sand">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
</tileset>