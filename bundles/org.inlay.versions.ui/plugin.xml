<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.inlay.versions.ui.changes" name="Changes" icon="icons/changes.svg" category="org.inlay.ui.views"
        class="org.inlay.versions.ui.ChangesView"/>
    <view id="org.inlay.versions.ui.history" name="History" icon="icons/history.svg" category="org.inlay.ui.views"
        class="org.inlay.versions.ui.HistoryView"/>
  </extension>

  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.inlay.ui.perspective">
      <view id="org.inlay.versions.ui.changes" relationship="right" relative="org.eclipse.ui.editorss" ratio="0.69" visible="false"/>
      <view id="org.inlay.versions.ui.history" relationship="stack" relative="org.inlay.versions.ui.changes" visible="false"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.inlay.versions.ui.showHistory" name="Show History" categoryId="org.inlay.ui.commands"
        defaultHandler="org.inlay.versions.ui.ShowHistoryHandler"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.inlay.ui.resources?after=open">
      <command commandId="org.inlay.versions.ui.showHistory" icon="icons/history.svg"/>
    </menuContribution>
  </extension>
</plugin>
