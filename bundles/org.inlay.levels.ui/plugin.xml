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
  </extension>
</plugin>
