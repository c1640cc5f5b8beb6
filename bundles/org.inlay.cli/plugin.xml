<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application>
      <run class="org.inlay.cli.internal.CommandLineApplication"/>
    </application>
  </extension>

  <extension point="org.inlay.core.commands">
    <command name="init" class="org.inlay.cli.internal.InitCommand"/>
    <command name="check" class="org.inlay.cli.internal.CheckCommand"/>
    <command name="build" class="org.inlay.cli.internal.BuildCommand"/>
    <command name="sync" class="org.inlay.cli.internal.SyncCommand"/>
    <command name="list" class="org.inlay.cli.internal.ListCommand"/>
    <command name="usages" class="org.inlay.cli.internal.UsagesCommand"/>
    <command name="diff" class="org.inlay.cli.internal.DiffCommand"/>
    <command name="rename" class="org.inlay.cli.internal.RenameCommand"/>
    <command name="rename-all" class="org.inlay.cli.internal.RenameAllCommand"/>
    <command name="move" class="org.inlay.cli.internal.MoveCommand"/>
    <command name="delete" class="org.inlay.cli.internal.DeleteCommand"/>
    <command name="replace" class="org.inlay.cli.internal.ReplaceCommand"/>
    <command name="change-type" class="org.inlay.cli.internal.ChangeTypeCommand"/>
    <command name="merge" class="org.inlay.cli.internal.MergeCommand"/>
    <command name="fix" class="org.inlay.cli.internal.FixCommand"/>
    <command name="compact" class="org.inlay.cli.internal.CompactCommand"/>
    <command name="import" class="org.inlay.cli.internal.ImportCommand"/>
    <command name="export" class="org.inlay.cli.internal.ExportCommand"/>
    <command name="lint" class="org.inlay.cli.internal.LintCommand"/>
    <command name="completion" class="org.inlay.cli.internal.CompletionCommand"/>
  </extension>
</plugin>
