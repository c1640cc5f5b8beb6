<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.inlay.core.exporters">
    <exporter format="godot" class="org.inlay.godot.GodotExporter"
        description="Writes resources and scenes for Godot 4."
        example="Data game/inlay"/>
  </extension>
</plugin>
