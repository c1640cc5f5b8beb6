<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.commands">
    <command id="org.inlay.formats.ui.importCrossfire" name="Import Crossfire…" categoryId="org.inlay.ui.projectCommands"
        defaultHandler="org.inlay.formats.ui.crossfire.CrossfireCommands"/>
    <command id="org.inlay.formats.ui.exportCrossfire" name="Export Crossfire…" categoryId="org.inlay.ui.projectCommands"
        defaultHandler="org.inlay.formats.ui.crossfire.CrossfireCommands"/>
  </extension>
</plugin>
