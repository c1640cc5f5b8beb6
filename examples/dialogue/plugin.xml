<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.inlay.core.resourceTypes">
    <type name="dialogue" label="Dialogue" pluralLabel="Dialogues" icon="dialogue.svg"
        model="dialogue.ecore" class="Dialogue" extension="dialogue" folder="Dialogues">
      <rule class="com.example.dialogue.LinesFit"/>
    </type>
  </extension>

  <extension point="org.inlay.core.exporters">
    <exporter format="screenplay" class="com.example.dialogue.Screenplay"/>
  </extension>

  <extension point="org.inlay.levels.behaviours">
    <behaviour kind="speech" class="com.example.dialogue.Speaking"/>
  </extension>
</plugin>
