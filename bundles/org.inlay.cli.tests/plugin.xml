<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.inlay.core.exporters">
    <exporter format="names" class="org.inlay.cli.tests.NamesExporter"
        description="Lists 100% of the ${names}.">
      <option name="case" description="Upper for 100% capitals."/>
    </exporter>
  </extension>
</plugin>
