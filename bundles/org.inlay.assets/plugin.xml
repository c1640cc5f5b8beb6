<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:inlay:assets" class="org.inlay.assets.model.AssetsPackage" genModel="model/assets.genmodel"/>
  </extension>

  <extension point="org.inlay.core.resourceTypes">
    <type name="asset" label="Asset" pluralLabel="Assets" icon="icons/asset.svg"
        model="urn:inlay:assets" class="Asset" extension="asset" folder="Assets"
        renderer="org.inlay.assets.internal.AssetRenderer">
      <rule class="org.inlay.assets.internal.TagRule"/>
      <rule class="org.inlay.assets.internal.AssetContentRule"/>
    </type>
  </extension>

  <extension point="org.inlay.core.settings">
    <section key="assets" model="urn:inlay:assets" class="AssetSettings" rule="org.inlay.assets.internal.AssetSettingsRule"/>
  </extension>

  <extension point="org.inlay.core.outputs">
    <output class="org.inlay.assets.internal.PackOutput"/>
  </extension>

  <extension point="org.inlay.core.importers">
    <importer format="assets" class="org.inlay.assets.internal.AssetImporter"
        description="Makes an asset of a file, or of each file in a folder."
        example="trees Data --type Tree">
      <option name="type" label="TYPE" description="Their asset type, which is declared if it is new."/>
      <option name="kind" label="KIND" description="bitmap, tileset, sound, font, text or file. By extension if left out."/>
      <option name="tags" label="TAGS" description="Their tags, such as height=3,leaves=none."/>
      <option name="author" label="NAME" description="Who made them."/>
      <option name="license" label="LICENCE" description="Their licence."/>
    </importer>
  </extension>

  <extension point="org.inlay.merge.rules">
    <rules class="org.inlay.assets.internal.TilesetMergeRules"/>
    <rules class="org.inlay.assets.internal.VocabularyMergeRules"/>
  </extension>

  <extension point="org.inlay.core.exporters">
    <exporter format="pack" class="org.inlay.assets.pack.PackExporter"
        description="Writes the asset pack. OUT is a .zip file."
        example="Data assets.zip"/>
    <exporter format="atlas" class="org.inlay.assets.atlas.AtlasExporter"
        description="Packs the project's images into an atlas."
        example="Data atlas"/>
  </extension>
</plugin>
