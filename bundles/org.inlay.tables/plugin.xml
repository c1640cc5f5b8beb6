<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="inheritance" name="Inheritance" schema="schema/inheritance.exsd"/>


  <extension point="org.inlay.core.exporters">
    <exporter format="csv" class="org.inlay.tables.csv.CsvExporter">
      <option name="type" description="the one type to write, such as entity."/>
    </exporter>
  </extension>

  <extension point="org.inlay.core.importers">
    <importer format="csv" class="org.inlay.tables.csv.CsvImporter">
      <option name="type" description="the type of the rows, such as entity."/>
      <option name="decimal" description="point or comma, if the file does not show what 1,234 or 1.234 means."/>
    </importer>
  </extension>
</plugin>
