<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.commands">
    <command id="org.inlay.formats.ui.importArt" name="Import Art…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.formats.ui.art.ImportArtHandler"/>
    <command id="org.inlay.import.aseprite" name="Import Aseprite…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.formats.ui.art.ImportArtHandler"/>
    <command id="org.inlay.import.character" name="Import Character Sheet…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.formats.ui.art.ImportArtHandler"/>
    <command id="org.inlay.import.images" name="Import Images…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.formats.ui.art.ImportArtHandler"/>
    <command id="org.inlay.import.ldtk" name="Import LDtk…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.formats.ui.art.ImportArtHandler"/>
    <command id="org.inlay.import.texturepacker" name="Import TexturePacker…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.formats.ui.art.ImportArtHandler"/>
    <command id="org.inlay.import.tiled" name="Import Tiled…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.formats.ui.art.ImportArtHandler"/>
    <command id="org.inlay.import.crossfire" name="Import Crossfire…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.formats.ui.crossfire.CrossfireCommands"/>
    <command id="org.inlay.import.csv" name="Import CSV…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.formats.ui.csv.CsvCommands"/>
    <command id="org.inlay.import.autotile" name="Import Autotile…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.ui.FormatCommand"/>
    <command id="org.inlay.import.sheet" name="Import Sprite Sheet…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.ui.FormatCommand"/>
    <command id="org.inlay.export.crossfire" name="Export Crossfire…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.formats.ui.crossfire.CrossfireCommands"/>
    <command id="org.inlay.export.csv" name="Export CSV…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.formats.ui.csv.CsvCommands"/>
    <command id="org.inlay.export.gif" name="Export GIFs…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.ui.FormatCommand"/>
    <command id="org.inlay.export.godot" name="Export Godot…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.ui.FormatCommand"/>
    <command id="org.inlay.export.json" name="Export JSON…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.ui.FormatCommand"/>
    <command id="org.inlay.export.libgdx" name="Export libGDX…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.ui.FormatCommand"/>
    <command id="org.inlay.export.phaser" name="Export Phaser…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.ui.FormatCommand"/>
    <command id="org.inlay.export.pixi" name="Export PixiJS…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.ui.FormatCommand"/>
    <command id="org.inlay.export.sovereign-ids" name="Export Sovereign Ids…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.ui.FormatCommand"/>
    <command id="org.inlay.export.tiled" name="Export Tiled…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.ui.FormatCommand"/>
  </extension>

  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.inlay.formats.ui.art" name="Imported Art" category="org.inlay.ui.wizards"
        icon="platform:/plugin/org.inlay.sprites.ui/icons/import.svg" class="org.inlay.formats.ui.art.ImportArtWizard">
      <description>Imports from Aseprite, Tiled, LDtk or TexturePacker, a character sheet, or loose images.</description>
    </wizard>
  </extension>
</plugin>
