<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="objectForms" name="Object Forms" schema="schema/objectForms.exsd"/>

  <extension point="org.eclipse.ui.editors">
    <editor id="org.inlay.sprites.ui.sheetEditor" name="Sheet Editor" extensions="sprites" default="true"
        icon="platform:/plugin/org.inlay.sprites/icons/sheet.svg" class="org.inlay.sprites.ui.sheet.SheetEditor"/>
    <editor id="org.inlay.sprites.ui.animationEditor" name="Animation Editor" extensions="anim" default="true"
        icon="platform:/plugin/org.inlay.sprites/icons/animation.svg"
        class="org.inlay.sprites.ui.animation.AnimationEditor"/>
    <editor id="org.inlay.sprites.ui.materialEditor" name="Material Editor" extensions="material" default="true"
        icon="platform:/plugin/org.inlay.sprites/icons/material.svg"
        class="org.inlay.sprites.ui.material.MaterialEditor"/>
    <editor id="org.inlay.sprites.ui.tileEditor" name="Tile Editor" extensions="tile" default="true"
        icon="platform:/plugin/org.inlay.sprites/icons/tile.svg" class="org.inlay.sprites.ui.tile.TileEditor"/>
    <editor id="org.inlay.sprites.ui.mapEditor" name="Map Editor" extensions="map,stamp" default="true"
        icon="platform:/plugin/org.inlay.sprites/icons/map.svg" class="org.inlay.sprites.ui.map.MapEditor"/>
  </extension>

  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.inlay.new.sheet" name="Sheet" category="org.inlay.ui.wizards"
        icon="platform:/plugin/org.inlay.sprites/icons/sheet.svg" class="org.inlay.sprites.ui.wizards.AddSheetWizard">
      <description>Adds a PNG as a sheet of sprites.</description>
    </wizard>
    <wizard id="org.inlay.new.map" name="Map" category="org.inlay.ui.wizards"
        icon="platform:/plugin/org.inlay.sprites/icons/map.svg" class="org.inlay.sprites.ui.wizards.NewMapWizard">
      <description>Makes an empty map.</description>
    </wizard>
    <wizard id="org.inlay.sprites.ui.autotile" name="Autotile" category="org.inlay.ui.wizards"
        icon="platform:/plugin/org.inlay.sprites/icons/tile.svg" class="org.inlay.sprites.ui.wizards.AutotileWizard">
      <description>Makes a tile with all its transitions from an image in a standard layout.</description>
    </wizard>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view id="org.inlay.sprites.ui.walk" name="Test Walk" icon="icons/walk.svg" category="org.inlay.ui.views"
        class="org.inlay.sprites.ui.walk.WalkView"/>
  </extension>

  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.inlay.ui.perspective">
      <view id="org.inlay.sprites.ui.walk" relationship="right" relative="org.eclipse.ui.editorss" ratio="0.58" visible="false"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.inlay.sprites.ui.testWalk" name="Test Walk" categoryId="org.inlay.ui.projectCommands"
        defaultHandler="org.inlay.sprites.ui.SpriteCommandHandler"/>
    <command id="org.inlay.sprites.ui.reskin" name="Reskin…" categoryId="org.inlay.ui.projectCommands"
        defaultHandler="org.inlay.sprites.ui.SpriteCommandHandler"/>
    <category id="org.inlay.sprites.ui.map" name="Inlay Map"/>
    <command id="org.inlay.sprites.ui.map.brush" name="Brush Tool" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.line" name="Line Tool" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.rectangle" name="Rectangle Tool" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.fill" name="Fill Tool" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.eraser" name="Eraser Tool" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.pipette" name="Pipette Tool" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.selectCells" name="Select Cells Tool" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.selectAlike" name="Select Alike Tool" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.explain" name="Explain Tool" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.selectObjects" name="Select Objects Tool" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.point" name="Add Point Tool" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.box" name="Add Rectangle Tool" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.ellipse" name="Add Ellipse Tool" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.polygon" name="Add Polygon Tool" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.polyline" name="Add Polyline Tool" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.picture" name="Add Sprite or Entity Tool" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.text" name="Add Text Tool" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.flipX" name="Flip Left to Right" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.flipY" name="Flip Top to Bottom" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.turnRight" name="Turn Right" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.turnLeft" name="Turn Left" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.random" name="Paint at Random" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.grid" name="Show Grid" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.snap" name="Snap Objects to the Grid" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.collision" name="Show Collision" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.dim" name="Dim the Other Layers" categoryId="org.inlay.sprites.ui.map"/>
    <command id="org.inlay.sprites.ui.map.drag" name="Drag the Tool" categoryId="org.inlay.sprites.ui.map"/>
    <category id="org.inlay.sprites.ui.animation" name="Inlay Animation"/>
    <command id="org.inlay.sprites.ui.animation.play" name="Play or Pause" categoryId="org.inlay.sprites.ui.animation"/>
    <command id="org.inlay.sprites.ui.animation.previous" name="Previous Frame" categoryId="org.inlay.sprites.ui.animation"/>
    <command id="org.inlay.sprites.ui.animation.next" name="Next Frame" categoryId="org.inlay.sprites.ui.animation"/>
    <command id="org.inlay.sprites.ui.animation.onion" name="Onion Skin" categoryId="org.inlay.sprites.ui.animation"/>
    <command id="org.inlay.sprites.ui.animation.mirror" name="Mirror" categoryId="org.inlay.sprites.ui.animation"/>
    <command id="org.inlay.sprites.ui.animation.duration" name="Set the Duration" categoryId="org.inlay.sprites.ui.animation"/>
    <command id="org.inlay.sprites.ui.animation.walk" name="Test Walk" categoryId="org.inlay.sprites.ui.animation"/>
    <command id="org.inlay.sprites.ui.animation.earlier" name="Move Frames Earlier" categoryId="org.inlay.sprites.ui.animation"/>
    <command id="org.inlay.sprites.ui.animation.later" name="Move Frames Later" categoryId="org.inlay.sprites.ui.animation"/>
    <category id="org.inlay.sprites.ui.tile" name="Inlay Tile"/>
    <command id="org.inlay.sprites.ui.tile.brush" name="Brush the Ink" categoryId="org.inlay.sprites.ui.tile"/>
  </extension>

  <extension point="org.inlay.ui.buildFollowers">
    <follower class="org.inlay.sprites.ui.repaint.Repaints"/>
    <follower class="org.inlay.sprites.ui.recolour.RecolourFollower"/>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="org.inlay.sprites.ui.map" name="In the Map Editor" parentId="org.inlay.ui.scope"/>
    <context id="org.inlay.sprites.ui.animation" name="In the Animation Editor" parentId="org.inlay.ui.scope"/>
    <context id="org.inlay.sprites.ui.tile" name="In the Tile Editor" parentId="org.inlay.ui.scope"/>
  </extension>

  <extension point="org.inlay.ui.help">
    <page part="org.inlay.sprites.ui.sheetEditor" manual="ide.md#the-sheet-editor"/>
    <page part="org.inlay.sprites.ui.animationEditor" manual="ide.md#the-animation-editor"/>
    <page part="org.inlay.sprites.ui.walk" manual="ide.md#test-walk"/>
    <page part="org.inlay.sprites.ui.tileEditor" manual="terrain.md#the-tile-editor"/>
    <page part="org.inlay.sprites.ui.materialEditor" manual="terrain.md#the-material-editor"/>
    <page part="org.inlay.sprites.ui.mapEditor" manual="maps.md"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.inlay.sprites.ui.map.brush" sequence="B" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.line" sequence="L" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.rectangle" sequence="R" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.fill" sequence="F" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.eraser" sequence="E" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.pipette" sequence="I" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.selectCells" sequence="S" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.selectAlike" sequence="M" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.explain" sequence="W" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.selectObjects" sequence="V" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.point" sequence="P" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.box" sequence="U" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.ellipse" sequence="O" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.polygon" sequence="G" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.polyline" sequence="N" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.picture" sequence="A" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.text" sequence="T" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.flipX" sequence="X" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.flipY" sequence="Y" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.turnRight" sequence="Z" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.turnLeft" sequence="M2+Z" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.random" sequence="D" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.grid" sequence="Q" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.snap" sequence="K" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.collision" sequence="C" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.dim" sequence="H" contextId="org.inlay.sprites.ui.map"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.map.drag" sequence="M2+CR" contextId="org.inlay.ui.canvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.animation.play" sequence="P" contextId="org.inlay.sprites.ui.animation"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.animation.previous" sequence="," contextId="org.inlay.sprites.ui.animation"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.animation.next" sequence="." contextId="org.inlay.sprites.ui.animation"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.animation.onion" sequence="O" contextId="org.inlay.sprites.ui.animation"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.animation.mirror" sequence="M" contextId="org.inlay.sprites.ui.animation"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.animation.duration" sequence="D" contextId="org.inlay.sprites.ui.animation"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.animation.walk" sequence="W" contextId="org.inlay.sprites.ui.animation"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.animation.earlier" sequence="M1+ARROW_LEFT" contextId="org.inlay.sprites.ui.animation"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.animation.later" sequence="M1+ARROW_RIGHT" contextId="org.inlay.sprites.ui.animation"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.sprites.ui.tile.brush" sequence="B" contextId="org.inlay.sprites.ui.tile"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
</plugin>
