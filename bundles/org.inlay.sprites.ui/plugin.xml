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
  </extension>

  <extension point="org.inlay.ui.buildFollowers">
    <follower class="org.inlay.sprites.ui.repaint.Repaints"/>
    <follower class="org.inlay.sprites.ui.recolour.RecolourFollower"/>
  </extension>
</plugin>
