<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.inlay.core.resourceTypes">
    <type name="note" label="Note" pluralLabel="Notes" model="types/note.ecore" class="Note" extension="note" folder="Notes"/>
  </extension>
</plugin>
