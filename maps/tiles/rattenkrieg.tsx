<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="rattenkrieg" tilewidth="64" tileheight="64" tilecount="88" columns="8">
 <image source="rattenkrieg.png" width="512" height="704" />
 <tile id="0" type="open">
  <properties>
   <property name="look" value="cobbles" />
  </properties>
 </tile>
 <tile id="1" type="open">
  <properties>
   <property name="look" value="pavement" />
  </properties>
 </tile>
 <tile id="2" type="open">
  <properties>
   <property name="look" value="plaza" />
  </properties>
 </tile>
 <tile id="3" type="open">
  <properties>
   <property name="look" value="earth" />
  </properties>
 </tile>
 <tile id="4" type="open">
  <properties>
   <property name="look" value="grass" />
  </properties>
 </tile>
 <tile id="5" type="open">
  <properties>
   <property name="look" value="floorboards" />
  </properties>
 </tile>
 <tile id="6" type="open">
  <properties>
   <property name="look" value="tiled_floor" />
  </properties>
 </tile>
 <tile id="7" type="open">
  <properties>
   <property name="look" value="concrete" />
  </properties>
 </tile>
 <tile id="8" type="open">
  <properties>
   <property name="look" value="flagstones" />
  </properties>
 </tile>
 <tile id="9" type="open">
  <properties>
   <property name="look" value="brick_floor" />
  </properties>
 </tile>
 <tile id="10" type="open">
  <properties>
   <property name="look" value="gutter" />
  </properties>
 </tile>
 <tile id="11" type="narrow">
  <properties>
   <property name="look" value="narrow" />
  </properties>
 </tile>
 <tile id="12" type="water">
  <properties>
   <property name="look" value="water" />
  </properties>
 </tile>
 <tile id="13" type="solid">
  <properties>
   <property name="look" value="solid_earth" />
  </properties>
 </tile>
 <tile id="14" type="solid">
  <properties>
   <property name="look" value="masonry" />
  </properties>
 </tile>
 <tile id="15" type="solid">
  <properties>
   <property name="look" value="pump" />
  </properties>
 </tile>
 <tile id="16" type="cover">
  <properties>
   <property name="look" value="crater" />
  </properties>
 </tile>
 <tile id="17" type="cover">
  <properties>
   <property name="look" value="crates" />
  </properties>
 </tile>
 <tile id="18" type="cover">
  <properties>
   <property name="look" value="barrels" />
  </properties>
 </tile>
 <tile id="19" type="cover">
  <properties>
   <property name="look" value="dead_tree" />
  </properties>
 </tile>
 <tile id="20" type="cover">
  <properties>
   <property name="look" value="wrecked_tram" />
  </properties>
 </tile>
 <tile id="21" type="cover">
  <properties>
   <property name="look" value="tank_traps" />
  </properties>
 </tile>
 <tile id="22" type="cover">
  <properties>
   <property name="look" value="fountain_basin" />
  </properties>
 </tile>
 <tile id="23" type="solid">
  <properties>
   <property name="look" value="fountain_statue" />
  </properties>
 </tile>
 <tile id="24" type="sandbags">
  <properties>
   <property name="look" value="sandbags" />
  </properties>
 </tile>
 <tile id="25" type="rubble">
  <properties>
   <property name="look" value="rubble" />
  </properties>
 </tile>
 <tile id="26" type="cover">
  <properties>
   <property name="look" value="valves" />
  </properties>
 </tile>
 <tile id="27" type="cover">
  <properties>
   <property name="look" value="wrecked_lorry" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="look" value="tram_lines" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="look" value="tank_tracks" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="look" value="scorch" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="look" value="debris" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="look" value="puddle" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="look" value="leaves" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="look" value="papers" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="look" value="moss" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="look" value="embers" />
  </properties>
 </tile>
 <tile id="37" type="hill">
  <properties>
   <property name="look" value="hill" />
  </properties>
 </tile>
 <tile id="38" type="balka">
  <properties>
   <property name="look" value="balka" />
  </properties>
 </tile>
 <tile id="39" type="water">
  <properties>
   <property name="look" value="river" />
  </properties>
 </tile>
 <tile id="40" type="open">
  <properties>
   <property name="look" value="sand" />
  </properties>
 </tile>
 <tile id="41" type="open">
  <properties>
   <property name="look" value="ballast" />
  </properties>
 </tile>
 <tile id="42" type="open">
  <properties>
   <property name="look" value="platform" />
  </properties>
 </tile>
 <tile id="43" type="open">
  <properties>
   <property name="look" value="jetty" />
  </properties>
 </tile>
 <tile id="44" type="solid">
  <properties>
   <property name="look" value="silo" />
  </properties>
 </tile>
 <tile id="45" type="cover">
  <properties>
   <property name="look" value="wrecked_wagon" />
  </properties>
 </tile>
 <tile id="46" type="cover">
  <properties>
   <property name="look" value="beached_boat" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="look" value="railway" />
  </properties>
 </tile>
 <tile id="48" type="open">
  <properties>
   <property name="look" value="factory_floor" />
  </properties>
 </tile>
 <tile id="49" type="open">
  <properties>
   <property name="look" value="steel_plates" />
  </properties>
 </tile>
 <tile id="50" type="open">
  <properties>
   <property name="look" value="cinders" />
  </properties>
 </tile>
 <tile id="51" type="open">
  <properties>
   <property name="look" value="shingle" />
  </properties>
 </tile>
 <tile id="52" type="open">
  <properties>
   <property name="look" value="cellar_floor" />
  </properties>
 </tile>
 <tile id="53" type="open">
  <properties>
   <property name="look" value="parquet" />
  </properties>
 </tile>
 <tile id="54" type="open">
  <properties>
   <property name="look" value="ice" />
  </properties>
 </tile>
 <tile id="55" type="solid">
  <properties>
   <property name="look" value="bluff" />
  </properties>
 </tile>
 <tile id="56" type="solid">
  <properties>
   <property name="look" value="furnace" />
  </properties>
 </tile>
 <tile id="57" type="solid">
  <properties>
   <property name="look" value="press" />
  </properties>
 </tile>
 <tile id="58" type="solid">
  <properties>
   <property name="look" value="chimney" />
  </properties>
 </tile>
 <tile id="59" type="cover">
  <properties>
   <property name="look" value="ladle" />
  </properties>
 </tile>
 <tile id="60" type="cover">
  <properties>
   <property name="look" value="lathe" />
  </properties>
 </tile>
 <tile id="61" type="cover">
  <properties>
   <property name="look" value="gantry" />
  </properties>
 </tile>
 <tile id="62" type="cover">
  <properties>
   <property name="look" value="unfinished_tank" />
  </properties>
 </tile>
 <tile id="63" type="cover">
  <properties>
   <property name="look" value="gun_barrels" />
  </properties>
 </tile>
 <tile id="64" type="cover">
  <properties>
   <property name="look" value="ingots" />
  </properties>
 </tile>
 <tile id="65" type="rubble">
  <properties>
   <property name="look" value="slag" />
  </properties>
 </tile>
 <tile id="66" type="rubble">
  <properties>
   <property name="look" value="coal" />
  </properties>
 </tile>
 <tile id="67" type="solid">
  <properties>
   <property name="look" value="locomotive" />
  </properties>
 </tile>
 <tile id="68" type="cover">
  <properties>
   <property name="look" value="tank_wagon" />
  </properties>
 </tile>
 <tile id="69" type="cover">
  <properties>
   <property name="look" value="buffers" />
  </properties>
 </tile>
 <tile id="70" type="solid">
  <properties>
   <property name="look" value="water_tower" />
  </properties>
 </tile>
 <tile id="71" type="solid">
  <properties>
   <property name="look" value="oil_tank" />
  </properties>
 </tile>
 <tile id="72" type="cover">
  <properties>
   <property name="look" value="boat" />
  </properties>
 </tile>
 <tile id="73" type="cover">
  <properties>
   <property name="look" value="barge" />
  </properties>
 </tile>
 <tile id="74" type="cover">
  <properties>
   <property name="look" value="dugout" />
  </properties>
 </tile>
 <tile id="75" type="solid">
  <properties>
   <property name="look" value="sluice_gate" />
  </properties>
 </tile>
 <tile id="76" type="solid">
  <properties>
   <property name="look" value="cistern" />
  </properties>
 </tile>
 <tile id="77" type="cover">
  <properties>
   <property name="look" value="big_pipe" />
  </properties>
 </tile>
 <tile id="78" type="cover">
  <properties>
   <property name="look" value="shelves" />
  </properties>
 </tile>
 <tile id="79" type="cover">
  <properties>
   <property name="look" value="bunks" />
  </properties>
 </tile>
 <tile id="80" type="cover">
  <properties>
   <property name="look" value="map_table" />
  </properties>
 </tile>
 <tile id="81" type="cover">
  <properties>
   <property name="look" value="shop_counter" />
  </properties>
 </tile>
 <tile id="82" type="cover">
  <properties>
   <property name="look" value="radio" />
  </properties>
 </tile>
 <tile id="83" type="cover">
  <properties>
   <property name="look" value="stove" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="look" value="assembly_line" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="look" value="oil_stain" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="look" value="swarf" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="look" value="footprints" />
  </properties>
 </tile>
</tileset>