<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.inlay.tables.ui.editor" name="Table" icon="icons/table.svg" class="org.inlay.tables.ui.TableEditor"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.inlay.tables.ui.open" name="Open Table…" categoryId="org.inlay.ui.overviewCommands"
        defaultHandler="org.inlay.tables.ui.OpenTableHandler"/>
    <command id="org.inlay.tables.ui.openSelection" name="Open as Table" categoryId="org.inlay.ui.commands"
        defaultHandler="org.inlay.tables.ui.OpenTableHandler"/>
    <category id="org.inlay.tables.ui.commands" name="Inlay Table"/>
    <command id="org.inlay.tables.ui.editCell" name="Edit Cell" categoryId="org.inlay.tables.ui.commands"/>
    <command id="org.inlay.tables.ui.choose" name="Choose a Value" categoryId="org.inlay.tables.ui.commands"/>
    <command id="org.inlay.tables.ui.setAll" name="Set All Selected Cells" categoryId="org.inlay.tables.ui.commands"/>
    <command id="org.inlay.tables.ui.fillDown" name="Fill Down" categoryId="org.inlay.tables.ui.commands"/>
    <command id="org.inlay.tables.ui.multiply" name="Multiply" categoryId="org.inlay.tables.ui.commands"/>
    <command id="org.inlay.tables.ui.addRow" name="Add Row" categoryId="org.inlay.tables.ui.commands"/>
    <command id="org.inlay.tables.ui.deleteRows" name="Delete Rows" categoryId="org.inlay.tables.ui.commands"/>
    <command id="org.inlay.tables.ui.openRow" name="Open Row" categoryId="org.inlay.tables.ui.commands"/>
    <command id="org.inlay.tables.ui.sort" name="Sort by This Column" categoryId="org.inlay.tables.ui.commands"/>
    <command id="org.inlay.tables.ui.selectColumn" name="Select Column" categoryId="org.inlay.tables.ui.commands"/>
    <command id="org.inlay.tables.ui.filter" name="Filter Rows" categoryId="org.inlay.tables.ui.commands"/>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="org.inlay.tables.ui.scope" name="In an Inlay Table" parentId="org.inlay.ui.scope"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.inlay.tables.ui.editCell" sequence="F2" contextId="org.inlay.tables.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.tables.ui.choose" sequence="M3+ARROW_DOWN" contextId="org.inlay.tables.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.tables.ui.setAll" sequence="M1+CR" contextId="org.inlay.tables.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.tables.ui.fillDown" sequence="M1+D" contextId="org.inlay.tables.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.tables.ui.multiply" sequence="M1+M2+M" contextId="org.inlay.tables.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.tables.ui.addRow" sequence="M1+M2+CR" contextId="org.inlay.tables.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.tables.ui.deleteRows" sequence="M1+M2+D" contextId="org.inlay.tables.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.tables.ui.openRow" sequence="M1+O" contextId="org.inlay.tables.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.tables.ui.sort" sequence="M1+M2+O" contextId="org.inlay.tables.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.tables.ui.selectColumn" sequence="CTRL+SPACE" contextId="org.inlay.tables.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.tables.ui.filter" sequence="M1+F" contextId="org.inlay.tables.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.inlay.ui.help">
    <page part="org.inlay.tables.ui.editor" manual="tables.md"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.inlay.ui.resources?after=open">
      <command commandId="org.inlay.tables.ui.openSelection" icon="icons/table.svg"/>
    </menuContribution>
  </extension>


  <extension point="org.eclipse.ui.elementFactories">
    <factory id="org.inlay.tables.ui.input" class="org.inlay.tables.ui.TableInputFactory"/>
  </extension>
</plugin>
