<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.inlay.core.commands">
    <command name="bake" class="org.inlay.bake.cli.internal.BakeCommand"/>
  </extension>
</plugin>
