<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="resourceTypes" name="Resource Types" schema="schema/resourceTypes.exsd"/>
  <extension-point id="engineTargets" name="Engine Targets" schema="schema/engineTargets.exsd"/>
  <extension-point id="outputs" name="Outputs" schema="schema/outputs.exsd"/>
  <extension-point id="settings" name="Settings" schema="schema/settings.exsd"/>
  <extension-point id="importers" name="Importers" schema="schema/importers.exsd"/>
  <extension-point id="exporters" name="Exporters" schema="schema/exporters.exsd"/>
  <extension-point id="linters" name="Linters" schema="schema/linters.exsd"/>
  <extension-point id="commands" name="Commands" schema="schema/commands.exsd"/>

  <extension point="org.inlay.core.exporters">
    <exporter format="credits" class="org.inlay.core.internal.check.CreditsExporter"
        description="Lists the authors and licences of the art in use. OUT is a .md or .html file, or a folder for both."
        example="Data CREDITS.html"/>
  </extension>

  <extension point="org.inlay.core.engineTargets">
    <target id="none" label="No engine" class="org.inlay.core.internal.plugins.NoEngine"/>
  </extension>
</plugin>
