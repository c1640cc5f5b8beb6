<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.inlay.core.resourceTypes">
    <type name="note" label="Note" pluralLabel="Notes" model="types/note.ecore" class="Note" extension="note" folder="Notes"/>
  </extension>
  <extension point="org.inlay.core.engineTargets">
    <target id="lister" label="Lister" class="org.inlay.core.tests.ListingTarget"/>
  </extension>
</plugin>
