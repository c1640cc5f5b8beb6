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
    <category id="org.inlay.assets.ui.asset" name="Inlay Asset"/>
    <command id="org.inlay.assets.ui.asset.play" name="Play or Stop the Sound" categoryId="org.inlay.assets.ui.asset"/>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="org.inlay.assets.ui.asset" name="In the Asset Editor" parentId="org.inlay.ui.scope"/>
  </extension>

  <extension point="org.inlay.ui.help">
    <page part="org.inlay.assets.ui.assetEditor" manual="assets.md"/>
    <page part="org.inlay.assets.ui.catalogue" manual="assets.md#the-catalogue"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.inlay.assets.ui.asset.play" sequence="P" contextId="org.inlay.assets.ui.asset"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
</plugin>
