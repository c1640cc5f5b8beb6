<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="behaviours" name="Behaviours" schema="schema/behaviours.exsd"/>

  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:inlay:levels" class="org.inlay.levels.model.LevelsPackage" genModel="model/levels.genmodel"/>
  </extension>

  <extension point="org.inlay.core.resourceTypes">
    <type name="entity" label="Entity" pluralLabel="Entities" icon="icons/entity.svg"
        model="urn:inlay:levels" class="Entity" extension="entity" folder="Entities"
        renderer="org.inlay.levels.internal.LevelRenderer">
      <rule class="org.inlay.levels.internal.VariationRule"/>
    </type>
    <type name="level" label="Level" pluralLabel="Levels" icon="icons/level.svg"
        model="urn:inlay:levels" class="Level" extension="level" folder="Levels"
        renderer="org.inlay.levels.internal.LevelRenderer" starter="org.inlay.levels.internal.LevelStarter">
      <rule class="org.inlay.levels.internal.LevelRule"/>
    </type>
  </extension>

  <extension point="org.inlay.levels.behaviours">
    <behaviour kind="playerSpawn" class="org.inlay.levels.internal.BuiltInBehaviours$SpawnBehaviour"/>
    <behaviour kind="wave" class="org.inlay.levels.play.WaveBehaviour"/>
    <behaviour kind="wait" class="org.inlay.levels.internal.BuiltInBehaviours$WaitBehaviour"/>
    <behaviour kind="sound" class="org.inlay.levels.internal.BuiltInBehaviours$SoundBehaviour"/>
    <behaviour kind="message" class="org.inlay.levels.internal.BuiltInBehaviours$WaitBehaviour"/>
  </extension>

  <extension point="org.inlay.sprites.objectKinds">
    <objectKind kind="entity" class="org.inlay.levels.internal.PlacedEntityKind"/>
  </extension>

  <extension point="org.inlay.core.exporters">
    <exporter format="levels" class="org.inlay.levels.export.LevelsExporter"
        description="Writes entities and levels as XML and JSON."
        example="Data levels">
      <option name="templates" label="FORM" description="kept, which is the default, or flattened."/>
    </exporter>
  </extension>


  <extension point="org.inlay.tables.inheritance">
    <inheritance class="org.inlay.levels.internal.ComponentInheritance"/>
  </extension>


  <extension point="org.inlay.versions.describers">
    <describer model="urn:inlay:levels" class="org.inlay.levels.internal.EntityDescriber"/>
  </extension>
</plugin>
