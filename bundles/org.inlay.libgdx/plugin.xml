<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.inlay.core.exporters">
    <exporter format="libgdx" class="org.inlay.libgdx.GdxExporter"
        description="Writes files for libGDX's loaders."
        example="Data assets/inlay"/>
  </extension>
</plugin>
