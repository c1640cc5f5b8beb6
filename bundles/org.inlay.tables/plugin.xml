<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="inheritance" name="Inheritance" schema="schema/inheritance.exsd"/>


  <extension point="org.inlay.core.exporters">
    <exporter format="csv" class="org.inlay.tables.csv.CsvExporter"
        description="Writes a CSV file for each type, with a row for each document."
        example="Data tables --type entity">
      <option name="type" label="TYPE" description="The one type to write, such as entity."/>
    </exporter>
  </extension>

  <extension point="org.inlay.core.importers">
    <importer format="csv" class="org.inlay.tables.csv.CsvImporter" takesName="false"
        description="Creates or updates a document for each row of a CSV file."
        example="entity.csv Data --type entity">
      <option name="type" label="TYPE" description="The type of the rows, such as entity."/>
      <option name="decimal" label="MARK" description="point or comma, if the file does not show what 1,234 or 1.234 means."/>
    </importer>
  </extension>
</plugin>
