<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:inlay:crossfire" class="org.inlay.crossfire.model.CrossfirePackage" genModel="model/crossfire.genmodel"/>
  </extension>

  <extension point="org.inlay.core.resourceTypes">
    <kinds model="urn:inlay:crossfire"/>
  </extension>

  <extension point="org.inlay.core.importers">
    <importer format="crossfire" class="org.inlay.crossfire.importing.CrossfireImporter"
        description="Imports the images and archetypes of a Crossfire tree."
        example="arch Data">
      <option name="set" label="SET" description="The face set; base if left out."/>
      <option name="readings" label="READINGS" description="How to read sets of pieces, such as sea=inverted,dun=objects."/>
      <option name="ground" label="TILES" description="The tiles that get the wedges of diagonal roads and rivers, such as grass,sand."/>
      <option name="license" label="LICENCE" description="That of faces without a sidecar; GPL-2.0-or-later if left out."/>
      <option name="force" description="Takes the tree's side of each conflict."/>
      <option name="prefer" label="SIDE" description="project or source: the side to take of each conflict."/>
    </importer>
  </extension>

  <extension point="org.inlay.core.exporters">
    <exporter format="crossfire" class="org.inlay.crossfire.exporting.CrossfireExporter"
        description="Writes a Crossfire tree."
        example="Data arch">
      <option name="set" label="SET" description="The face set; base if left out."/>
      <option name="parts" label="STYLE" description="x, which is the default, or numbered: how a big sprite is written."/>
    </exporter>
  </extension>

  <extension point="org.inlay.core.linters">
    <linter format="crossfire" class="org.inlay.crossfire.lint.CrossfireLinter"
        description="Reports the problems of a Crossfire tree."
        example="arch --strict">
      <option name="max-name" label="N" description="The most characters of an image's name; it was 10 in old trees."/>
    </linter>
  </extension>
</plugin>
