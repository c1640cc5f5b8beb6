<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.inlay.core.exporters">
    <exporter format="phaser" class="org.inlay.web.PhaserExporter"
        description="Writes files for Phaser's loader."
        example="Data public/assets"/>
    <exporter format="pixi" class="org.inlay.web.PixiExporter"
        description="Writes files for PixiJS's loader."
        example="Data public/assets"/>
  </extension>
</plugin>
