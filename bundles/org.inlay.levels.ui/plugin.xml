<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.inlay.levels.ui.entityEditor" name="Entity Editor" extensions="entity" default="true"
        icon="platform:/plugin/org.inlay.levels/icons/entity.svg" class="org.inlay.levels.ui.entity.EntityEditor"/>
    <editor id="org.inlay.levels.ui.levelEditor" name="Level Editor" extensions="level" default="true"
        icon="platform:/plugin/org.inlay.levels/icons/level.svg" class="org.inlay.levels.ui.level.LevelEditor"/>
  </extension>

  <extension point="org.inlay.sprites.ui.objectForms">
    <objectForm kind="entity" class="org.inlay.levels.ui.PlacedEntityForm"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view id="org.inlay.levels.ui.hierarchy" name="Entities" icon="icons/hierarchy.svg" category="org.inlay.ui.views"
        class="org.inlay.levels.ui.entity.EntityHierarchyView"/>
    <view id="org.inlay.levels.ui.play" name="Play" icon="icons/game.svg" category="org.inlay.ui.views"
        class="org.inlay.levels.ui.play.PlayView" restorable="false"/>
  </extension>

  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.inlay.ui.perspective">
      <view id="org.inlay.levels.ui.hierarchy" relationship="stack" relative="org.inlay.ui.resources" visible="false"/>
      <view id="org.inlay.levels.ui.play" relationship="right" relative="org.eclipse.ui.editorss" ratio="0.48" visible="false"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.inlay.levels.ui.entities" name="Entity Hierarchy" categoryId="org.inlay.ui.overviewCommands"
        defaultHandler="org.inlay.levels.ui.LevelMenuHandler"/>
    <command id="org.inlay.export.levels" name="Export Levels…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.levels.ui.LevelMenuHandler"/>
    <category id="org.inlay.levels.ui.level" name="Inlay Level"/>
    <command id="org.inlay.levels.ui.level.preview" name="Play or Pause the Timeline" categoryId="org.inlay.levels.ui.level"/>
    <command id="org.inlay.levels.ui.level.play" name="Play Level" categoryId="org.inlay.levels.ui.level"/>
    <command id="org.inlay.levels.ui.level.playFrom" name="Play from Event" categoryId="org.inlay.levels.ui.level"/>
    <category id="org.inlay.levels.ui.game" name="Inlay Play"/>
    <command id="org.inlay.levels.ui.game.again" name="Play Again" categoryId="org.inlay.levels.ui.game"/>
    <command id="org.inlay.levels.ui.game.pause" name="Pause the Game" categoryId="org.inlay.levels.ui.game"/>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="org.inlay.levels.ui.level" name="In the Level Editor" parentId="org.inlay.ui.scope"/>
    <context id="org.inlay.levels.ui.timeline" name="On a Level's Timeline" parentId="org.inlay.levels.ui.level"/>
    <context id="org.inlay.levels.ui.game" name="While Playing a Level" parentId="org.inlay.ui.canvas"/>
  </extension>

  <extension point="org.inlay.ui.help">
    <page part="org.inlay.levels.ui.entityEditor" manual="levels.md#entities"/>
    <page part="org.inlay.levels.ui.hierarchy" manual="levels.md#entities"/>
    <page part="org.inlay.levels.ui.levelEditor" manual="levels.md#the-editor"/>
    <page part="org.inlay.levels.ui.play" manual="playing.md"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.inlay.levels.ui.level.preview" sequence="P" contextId="org.inlay.levels.ui.level"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.levels.ui.level.preview" sequence="SPACE" contextId="org.inlay.levels.ui.timeline"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.levels.ui.level.play" sequence="G" contextId="org.inlay.levels.ui.level"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.levels.ui.level.playFrom" sequence="M2+G" contextId="org.inlay.levels.ui.level"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.levels.ui.game.again" sequence="R" contextId="org.inlay.levels.ui.game"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.levels.ui.game.pause" sequence="P" contextId="org.inlay.levels.ui.game"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
</plugin>
