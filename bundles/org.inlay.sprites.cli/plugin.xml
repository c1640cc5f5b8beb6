<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.inlay.core.commands">
    <command name="generate" class="org.inlay.sprites.cli.internal.GenerateCommand"/>
    <command name="remap" class="org.inlay.sprites.cli.internal.RemapCommand"/>
    <command name="recut" class="org.inlay.sprites.cli.internal.RecutCommand"/>
    <command name="recolour" class="org.inlay.sprites.cli.internal.RecolourCommand"/>
    <command name="reskin" class="org.inlay.sprites.cli.internal.ReskinCommand"/>
    <command name="reimport" class="org.inlay.sprites.cli.internal.ReimportCommand"/>
    <command name="render" class="org.inlay.sprites.cli.internal.RenderCommand"/>
    <command name="explain" class="org.inlay.sprites.cli.internal.ExplainCommand"/>
  </extension>
</plugin>
