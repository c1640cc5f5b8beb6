<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.inlay.core.importers">
    <importer format="aseprite" class="org.inlay.interop.ArtImporter$Aseprite">
      <option name="map" description="What tags become, such as Run=Moving:East,Blink=own,Test=skip."/>
      <option name="author" description="Who made the art."/>
      <option name="license" description="Its licence."/>
      <option name="force" description="Takes the source's side of each conflict."/>
      <option name="prefer" description="project or source: the side to take of each conflict."/>
    </importer>
    <importer format="character" class="org.inlay.interop.ArtImporter$Characters">
      <option name="layout" description="rpgmaker, rpgmaker-one, rpgmaker-eight, lpc, or the REF of an animation to copy."/>
      <option name="cell" description="The size of an RPG Maker frame, such as 32x48."/>
      <option name="at" description="ROW,COLUMN of the top left frame of one RPG Maker character."/>
      <option name="map" description="As for aseprite."/>
      <option name="author" description="Who made the art."/>
      <option name="license" description="Its licence."/>
      <option name="force" description="Takes the source's side of each conflict."/>
      <option name="prefer" description="project or source: the side to take of each conflict."/>
    </importer>
    <importer format="tiled" class="org.inlay.interop.ArtImporter$Tiled">
      <option name="author" description="Who made the art."/>
      <option name="license" description="Its licence."/>
      <option name="force" description="Takes the source's side of each conflict."/>
      <option name="prefer" description="project or source: the side to take of each conflict."/>
    </importer>
    <importer format="ldtk" class="org.inlay.interop.ArtImporter$Ldtk">
      <option name="author" description="Who made the art."/>
      <option name="license" description="Its licence."/>
      <option name="force" description="Takes the source's side of each conflict."/>
      <option name="prefer" description="project or source: the side to take of each conflict."/>
    </importer>
    <importer format="texturepacker" class="org.inlay.interop.ArtImporter$TexturePacker">
      <option name="map" description="As for aseprite."/>
      <option name="author" description="Who made the art."/>
      <option name="license" description="Its licence."/>
      <option name="force" description="Takes the source's side of each conflict."/>
      <option name="prefer" description="project or source: the side to take of each conflict."/>
    </importer>
    <importer format="images" class="org.inlay.interop.ArtImporter$Images">
      <option name="map" description="As for aseprite."/>
      <option name="author" description="Who made the art."/>
      <option name="license" description="Its licence."/>
      <option name="force" description="Takes the source's side of each conflict."/>
      <option name="prefer" description="project or source: the side to take of each conflict."/>
    </importer>
  </extension>

  <extension point="org.inlay.core.exporters">
    <exporter format="tiled" class="org.inlay.interop.exporting.TiledExporter">
      <option name="as" description="tmx, the default, writes XML; tmj writes JSON."/>
    </exporter>
    <exporter format="gif" class="org.inlay.interop.exporting.GifExporter"/>
  </extension>
</plugin>
