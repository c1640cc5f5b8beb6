<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.inlay.core.resourceTypes">
    <type name="machine" label="State Machine" pluralLabel="State Machines" icon="machine.svg"
        model="machine.ecore" class="Machine" extension="machine" folder="Machines">
      <rule class="com.example.machine.PhasesExist"/>
    </type>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="com.example.machine.editor" name="State Machine Editor" extensions="machine" default="true"
        icon="machine.svg" class="com.example.machine.MachineEditor"/>
  </extension>
</plugin>
