<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.inlay.assets.ui.assetEditor" name="Asset Editor" extensions="asset" default="true"
        icon="platform:/plugin/org.inlay.assets/icons/asset.svg" class="org.inlay.assets.ui.editor.AssetEditor"/>
    <editor id="org.inlay.assets.ui.catalogue" name="Assets"
        icon="platform:/plugin/org.inlay.assets/icons/asset.svg" class="org.inlay.assets.ui.catalogue.AssetCataloguePage"/>
  </extension>

  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.inlay.new.asset" name="Asset" category="org.inlay.ui.wizards"
        icon="platform:/plugin/org.inlay.assets/icons/asset.svg" class="org.inlay.assets.ui.catalogue.NewAssetsWizard">
      <description>Makes tagged assets of files, sheets, animations or maps.</description>
    </wizard>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.inlay.assets.ui.catalogue" name="Asset Catalogue" categoryId="org.inlay.ui.overviewCommands"
        defaultHandler="org.inlay.assets.ui.catalogue.AssetMenuHandler"/>
    <command id="org.inlay.assets.ui.declare" name="Asset Types and Tags…" categoryId="org.inlay.ui.setupCommands"
        defaultHandler="org.inlay.assets.ui.catalogue.AssetMenuHandler"/>
    <command id="org.inlay.import.assets" name="Import Assets…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.ui.FormatCommand"/>
    <command id="org.inlay.export.atlas" name="Export Atlas…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.ui.FormatCommand"/>
    <command id="org.inlay.export.pack" name="Export Pack…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.assets.ui.catalogue.AssetMenuHandler"/>
  </extension>
</plugin>
