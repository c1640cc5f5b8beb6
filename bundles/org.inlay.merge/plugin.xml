<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="rules" name="Merge rules" schema="schema/rules.exsd"/>
</plugin>
