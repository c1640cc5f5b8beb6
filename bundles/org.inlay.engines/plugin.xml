<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.inlay.core.exporters">
    <exporter format="json" class="org.inlay.engines.json.JsonExporter"
        description="Writes every document as JSON, with a schema."
        example="Data json"/>
    <exporter format="sovereign-ids" class="org.inlay.engines.SovereignIdsExporter"
        description="Writes the engine ids as constants, for Lua and for C#."
        example="Data ids"/>
  </extension>
</plugin>
