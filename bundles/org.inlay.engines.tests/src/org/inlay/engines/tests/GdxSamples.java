package org.inlay.engines.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.inlay.graphics.ImageFiles;
import org.inlay.graphics.Pixels;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.TestProject;

/** The sample project with one more map, {@code odd}, which holds what libGDX's loader fails on or lacks. */
final class GdxSamples {
    static final String SAYING = "\"a\" < b & \\n \u00e9";

    private GdxSamples() {}
    /** @param folder gets the project as {@code Data} */
    static TestProject withOddMap(Path folder) {
        TestProject project = EngineSamples.sample(folder.resolve("Data"));
        new TestProject(folder)
                .write(
                        "art/odd.png",
                        ImageFiles.encodePng(Pixels.of(32, 16, (x, y) -> TestProject.colourOf(y * 32 + x))))
                .write("art/odd.tmx", """
<map version="1.10" orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16" nextobjectid="5">
 <tileset firstgid="1" name="odd" tilewidth="16" tileheight="16" tilecount="2" columns="2">
  <image source="odd.png" width="32" height="16"/>
 </tileset>
 <imagelayer id="1" name="Empty"/>
 <imagelayer id="2" name="Back" offsetx="3" offsety="30"><image source="odd.png" width="32" height="16"/></imagelayer>
 <layer id="3" name="Flips" width="4" height="3"><data encoding="csv">
  1,536870913,1073741825,1610612737,2147483649,2684354561,3221225473,3758096385,0,0,0,0</data></layer>
 <objectgroup id="4" name="Things">
  <object id="1" gid="1" x="40" y="46" width="16" height="16"/>
  <object id="2" gid="2147483650" x="34" y="40" width="16" height="16"/>
  <object id="3" name="chest" x="1" y="2" width="3" height="4"><properties>
   <property name="says" value="&quot;a&quot; &lt; b &amp; \\n &#233;"/>
   <property name="glow" type="color" value=""/>
   <property name="loot" type="class" propertytype="Loot">
    <properties><property name="gold" type="int" value="7"/></properties>
   </property>
  </properties></object>
  <object id="4" name="log" x="1" y="2" width="8" height="4"><capsule/></object>
 </objectgroup>
</map>
""");
        Outcome imported = Outcome.of(folder, "import", "tiled", "art/odd.tmx", "Data", "--license", "CC0-1.0");
        assertThat(imported.status()).as(imported.err()).isZero();
        return project;
    }
}
