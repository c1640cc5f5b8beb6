<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="illustrators" name="Illustrators" schema="schema/illustrators.exsd"/>

  <extension-point id="describers" name="Describers" schema="schema/describers.exsd"/>
</plugin>
