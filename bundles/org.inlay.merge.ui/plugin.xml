<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.inlay.merge.ui.page" name="Merge" icon="icons/merge.svg" class="org.inlay.merge.ui.MergePage"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.inlay.merge.ui.finish" name="Finish Merge…" categoryId="org.inlay.ui.projectCommands"
        defaultHandler="org.inlay.merge.ui.FinishMergeHandler"/>
  </extension>

  <extension point="org.inlay.ui.help">
    <page part="org.inlay.merge.ui.page" manual="merging.md#in-the-ide"/>
  </extension>

  <extension point="org.inlay.ui.banners">
    <banner id="merge" class="org.inlay.merge.ui.MergeOffer"/>
  </extension>
</plugin>
