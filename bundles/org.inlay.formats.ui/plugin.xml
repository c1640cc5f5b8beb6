<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.commands">
    <command id="org.inlay.formats.ui.importCrossfire" name="Import Crossfire…" categoryId="org.inlay.ui.projectCommands"
        defaultHandler="org.inlay.formats.ui.crossfire.CrossfireCommands"/>
    <command id="org.inlay.formats.ui.exportCrossfire" name="Export Crossfire…" categoryId="org.inlay.ui.projectCommands"
        defaultHandler="org.inlay.formats.ui.crossfire.CrossfireCommands"/>
  <command id="org.inlay.formats.ui.importArt" name="Import Art…" categoryId="org.inlay.ui.projectCommands"
        defaultHandler="org.inlay.formats.ui.art.ArtCommands"/>
    <command id="org.inlay.formats.ui.exportTiled" name="Export Tiled…" categoryId="org.inlay.ui.projectCommands"
        defaultHandler="org.inlay.formats.ui.art.ArtCommands"/>
    <command id="org.inlay.formats.ui.importCsv" name="Import CSV…" categoryId="org.inlay.ui.projectCommands"
        defaultHandler="org.inlay.formats.ui.csv.CsvCommands"/>
    <command id="org.inlay.formats.ui.exportCsv" name="Export CSV…" categoryId="org.inlay.ui.projectCommands"
        defaultHandler="org.inlay.formats.ui.csv.CsvCommands"/>
    <command id="org.inlay.formats.ui.exportGifs" name="Export GIFs…" categoryId="org.inlay.ui.projectCommands"
        defaultHandler="org.inlay.formats.ui.art.ArtCommands"/>
  </extension>

  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.inlay.formats.ui.art" name="Imported Art" category="org.inlay.ui.wizards"
        icon="platform:/plugin/org.inlay.sprites.ui/icons/import.svg" class="org.inlay.formats.ui.art.ImportArtWizard">
      <description>Imports from Aseprite, Tiled or TexturePacker, a character sheet, or loose images.</description>
    </wizard>
  </extension>
</plugin>
