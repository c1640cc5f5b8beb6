<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.inlay.core.commands">
    <command name="find" class="org.inlay.assets.cli.internal.FindCommand" yields="true"/>
    <command name="publish" class="org.inlay.assets.cli.internal.PublishCommand" yields="true"/>
    <command name="atlas" class="org.inlay.assets.cli.internal.AtlasCommand" yields="true"/>
  </extension>
</plugin>
