<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <!-- The editor of docs/editors.md. -->
  <extension point="org.eclipse.ui.editors">
    <editor id="com.example.shelfEditor" name="Shelf Editor" extensions="shelf" default="true"
        class="org.inlay.ui.tests.ShelfEditor"/>
  </extension>

  <extension point="org.inlay.ui.help">
    <page part="com.example.shelfEditor" file="shelf.md"/>
  </extension>
</plugin>
