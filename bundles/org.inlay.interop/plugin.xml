<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.inlay.core.importers">
    <importer format="aseprite" class="org.inlay.interop.ArtImporter$Aseprite"
        description="Makes a sheet and animations from Aseprite's files."
        example="hero.aseprite Data">
      <option name="map" label="MAPPING" description="What tags become, such as Run=Moving:East,Blink=own,Test=skip."/>
      <option name="author" label="NAME" description="Who made the art."/>
      <option name="license" label="LICENCE" description="Its licence."/>
      <option name="force" description="Takes the source's side of each conflict."/>
      <option name="prefer" label="SIDE" description="project or source: the side to take of each conflict."/>
    </importer>
    <importer format="character" class="org.inlay.interop.ArtImporter$Characters"
        description="Makes a sheet and animations from an RPG Maker or LPC character."
        example="guard.png Data --layout lpc">
      <option name="layout" label="LAYOUT" description="rpgmaker, rpgmaker-one, rpgmaker-eight, lpc, or the REF of an animation to copy."/>
      <option name="cell" label="WxH" description="The size of an RPG Maker frame, such as 32x48."/>
      <option name="at" label="ROW,COLUMN" description="ROW,COLUMN of the top left frame of one RPG Maker character."/>
      <option name="map" label="MAPPING" description="What the source's animations become, such as Run=Moving:East,Blink=own,Test=skip."/>
      <option name="author" label="NAME" description="Who made the art."/>
      <option name="license" label="LICENCE" description="Its licence."/>
      <option name="force" description="Takes the source's side of each conflict."/>
      <option name="prefer" label="SIDE" description="project or source: the side to take of each conflict."/>
    </importer>
    <importer format="tiled" class="org.inlay.interop.ArtImporter$Tiled"
        description="Imports Tiled's tilesets and maps."
        example="village.tmx Data">
      <option name="author" label="NAME" description="Who made the art."/>
      <option name="license" label="LICENCE" description="Its licence."/>
      <option name="force" description="Takes the source's side of each conflict."/>
      <option name="prefer" label="SIDE" description="project or source: the side to take of each conflict."/>
    </importer>
    <importer format="ldtk" class="org.inlay.interop.ArtImporter$Ldtk"
        description="Imports an LDtk project, with a map for each level."
        example="world.ldtk Data">
      <option name="author" label="NAME" description="Who made the art."/>
      <option name="license" label="LICENCE" description="Its licence."/>
      <option name="force" description="Takes the source's side of each conflict."/>
      <option name="prefer" label="SIDE" description="project or source: the side to take of each conflict."/>
    </importer>
    <importer format="texturepacker" class="org.inlay.interop.ArtImporter$TexturePacker"
        description="Makes a sheet and animations from a TexturePacker atlas."
        example="hero.json Data">
      <option name="map" label="MAPPING" description="What the source's animations become, such as Run=Moving:East,Blink=own,Test=skip."/>
      <option name="author" label="NAME" description="Who made the art."/>
      <option name="license" label="LICENCE" description="Its licence."/>
      <option name="force" description="Takes the source's side of each conflict."/>
      <option name="prefer" label="SIDE" description="project or source: the side to take of each conflict."/>
    </importer>
    <importer format="images" class="org.inlay.interop.ArtImporter$Images"
        description="Makes a sheet and animations from loose frames."
        example="frames Data --name hero">
      <option name="map" label="MAPPING" description="What the source's animations become, such as Run=Moving:East,Blink=own,Test=skip."/>
      <option name="author" label="NAME" description="Who made the art."/>
      <option name="license" label="LICENCE" description="Its licence."/>
      <option name="force" description="Takes the source's side of each conflict."/>
      <option name="prefer" label="SIDE" description="project or source: the side to take of each conflict."/>
    </importer>
  </extension>

  <extension point="org.inlay.core.exporters">
    <exporter format="tiled" class="org.inlay.interop.exporting.TiledExporter"
        description="Writes tilesets and maps for Tiled."
        example="Data tiled --as tmj">
      <option name="as" label="FORM" description="tmx, the default, writes XML; tmj writes JSON."/>
    </exporter>
    <exporter format="gif" class="org.inlay.interop.exporting.GifExporter"
        description="Writes the animations as GIF files."
        example="Data previews"/>
  </extension>
</plugin>
