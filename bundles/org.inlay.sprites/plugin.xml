<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="objectKinds" name="Object Kinds" schema="schema/objectKinds.exsd"/>

  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:inlay:sprites" class="org.inlay.sprites.model.SpritesPackage" genModel="model/sprites.genmodel"/>
  </extension>

  <extension point="org.inlay.core.resourceTypes">
    <type name="sheet" label="Sheet" pluralLabel="Sheets" icon="icons/sheet.svg"
        model="urn:inlay:sprites" class="Sheet" extension="sprites" companion="yaml" folder="Spritesheet"
        renderer="org.inlay.sprites.internal.SpriteThumbnailRenderer">
      <codec feature="sprites" class="org.inlay.sprites.internal.SpriteRunsCodec"/>
      <rule class="org.inlay.sprites.internal.SheetRule"/>
      <rule class="org.inlay.sprites.recolour.RecolourRule"/>
      <rule class="org.inlay.sprites.internal.OriginRule"/>
    </type>
    <type name="sprite" label="Sprite" pluralLabel="Sprites" icon="icons/sprite.svg"
        model="urn:inlay:sprites" class="Sprite" partOf="sheet"
        renderer="org.inlay.sprites.internal.SpriteThumbnailRenderer"/>
    <type name="animation" label="Animation" pluralLabel="Animations" icon="icons/animation.svg"
        model="urn:inlay:sprites" class="Animation" extension="anim" folder="Animations"
        renderer="org.inlay.sprites.internal.SpriteThumbnailRenderer" starter="org.inlay.sprites.internal.SpriteResourceStarter">
      <rule class="org.inlay.sprites.internal.AnimationRule"/>
      <rule class="org.inlay.sprites.recolour.RecolouredAnimationRule"/>
    </type>
    <type name="tile" label="Tile" pluralLabel="Tiles" icon="icons/tile.svg"
        model="urn:inlay:sprites" class="Tile" extension="tile" folder="Tiles"
        renderer="org.inlay.sprites.internal.SpriteThumbnailRenderer" starter="org.inlay.sprites.internal.SpriteResourceStarter">
      <rule class="org.inlay.sprites.internal.TileRule"/>
    </type>
    <type name="material" label="Material" pluralLabel="Materials" icon="icons/material.svg"
        model="urn:inlay:sprites" class="Material" extension="material" folder="Materials" firstId="1"
        renderer="org.inlay.sprites.internal.SpriteThumbnailRenderer" starter="org.inlay.sprites.internal.SpriteResourceStarter">
      <rule class="org.inlay.sprites.internal.MaterialRule"/>
    </type>
    <type name="map" label="Map" pluralLabel="Maps" icon="icons/map.svg"
        model="urn:inlay:sprites" class="BlockMap" extension="map" folder="Maps"
        renderer="org.inlay.sprites.internal.SpriteThumbnailRenderer" starter="org.inlay.sprites.internal.SpriteResourceStarter">
      <storedForm class="org.inlay.sprites.internal.MapLevelsMigration"/>
      <storedForm class="org.inlay.sprites.internal.PaintedSpriteReferences"/>
      <rule class="org.inlay.sprites.internal.MapRule"/>
      <rule class="org.inlay.sprites.internal.MapObjectRule"/>
      <rule class="org.inlay.sprites.internal.OriginRule"/>
    </type>
    <type name="map-object" label="Map Object" pluralLabel="Map Objects" icon="icons/object.svg"
        model="urn:inlay:sprites" class="MapObject" partOf="map"
        renderer="org.inlay.sprites.internal.SpriteThumbnailRenderer"/>
    <type name="stamp" label="Stamp" pluralLabel="Stamps" icon="icons/stamp.svg"
        model="urn:inlay:sprites" class="Stamp" extension="stamp" folder="Stamps"
        renderer="org.inlay.sprites.internal.SpriteThumbnailRenderer" starter="org.inlay.sprites.internal.SpriteResourceStarter">
      <storedForm class="org.inlay.sprites.internal.PaintedSpriteReferences"/>
      <rule class="org.inlay.sprites.internal.MapRule"/>
    </type>
  </extension>

  <extension point="org.inlay.core.importers">
    <importer format="sheet" class="org.inlay.sprites.internal.SheetImporter"
        description="Adds a PNG image as a sheet with all its sprites."
        example="bat.png Data --cell 32x32">
      <option name="cell" label="WxH" description="The cell size, such as 32x48. Guessed if left out."/>
      <option name="author" label="NAME" description="Who made the image."/>
      <option name="license" label="LICENCE" description="Its licence."/>
    </importer>
    <importer format="autotile" class="org.inlay.sprites.internal.AutotileImporter"
        description="Makes a terrain from an image in a standard layout."
        example="grass.png Data --layout lpc">
      <option name="layout" label="LAYOUT" description="godot, tilesetter, wang, edges, a2, a1, corners or lpc. Recognised by size if left out."/>
      <option name="region" label="X,Y,W,H" description="The part of the image to use: X,Y,WIDTH,HEIGHT in pixels."/>
      <option name="against" label="TILE_REF" description="The REF of the one tile that it has a border with."/>
      <option name="author" label="NAME" description="Who made the image."/>
      <option name="license" label="LICENCE" description="Its licence."/>
    </importer>
  </extension>

  <extension point="org.inlay.versions.illustrators">
    <illustrator type="sheet" class="org.inlay.sprites.pictures.SheetIllustrator"/>
    <illustrator type="animation" class="org.inlay.sprites.pictures.AnimationIllustrator"/>
    <illustrator type="tile" class="org.inlay.sprites.pictures.TileIllustrator"/>
    <illustrator type="material" class="org.inlay.sprites.pictures.TileIllustrator"/>
    <illustrator type="map" class="org.inlay.sprites.pictures.MapIllustrator"/>
    <illustrator type="stamp" class="org.inlay.sprites.pictures.MapIllustrator"/>
  </extension>


  <extension point="org.inlay.versions.describers">
    <describer model="urn:inlay:sprites" class="org.inlay.sprites.diff.SpriteDescriber"/>
  </extension>


  <extension point="org.inlay.merge.rules">
    <rules class="org.inlay.sprites.merging.MapMergeRules"/>
    <rules class="org.inlay.sprites.merging.SheetMergeRules"/>
    <rules class="org.inlay.sprites.merging.AnimationMergeRules"/>
    <rules class="org.inlay.sprites.merging.TileMergeRules"/>
  </extension>
</plugin>
