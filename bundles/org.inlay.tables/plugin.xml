<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="inheritance" name="Inheritance" schema="schema/inheritance.exsd"/>
</plugin>
