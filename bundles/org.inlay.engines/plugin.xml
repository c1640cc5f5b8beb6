<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.inlay.core.exporters">
    <exporter format="json" class="org.inlay.engines.json.JsonExporter"/>
    <exporter format="sovereign-ids" class="org.inlay.engines.SovereignIdsExporter"/>
  </extension>
</plugin>
