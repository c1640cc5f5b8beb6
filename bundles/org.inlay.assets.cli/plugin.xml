<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.inlay.core.commands">
    <command name="find" class="org.inlay.assets.cli.internal.FindCommand"/>
    <command name="publish" class="org.inlay.assets.cli.internal.PublishCommand"/>
    <command name="atlas" class="org.inlay.assets.cli.internal.AtlasCommand"/>
  </extension>
</plugin>
