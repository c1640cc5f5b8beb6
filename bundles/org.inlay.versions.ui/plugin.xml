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
      <view id="org.inlay.versions.ui.changes" relationship="bottom" relative="org.inlay.ui.resources" ratio="0.5" visible="false"/>
      <view id="org.inlay.versions.ui.history" relationship="stack" relative="org.inlay.versions.ui.changes" visible="false"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.inlay.versions.ui.showHistory" name="Show History" categoryId="org.inlay.ui.commands"
        defaultHandler="org.inlay.versions.ui.ShowHistoryHandler"/>
    <category id="org.inlay.versions.ui.pictures" name="Inlay Comparison"/>
    <command id="org.inlay.versions.ui.pictures.mode1" name="Compare Side by Side" categoryId="org.inlay.versions.ui.pictures"/>
    <command id="org.inlay.versions.ui.pictures.mode2" name="Compare by Swipe" categoryId="org.inlay.versions.ui.pictures"/>
    <command id="org.inlay.versions.ui.pictures.mode3" name="Compare by Onion Skin" categoryId="org.inlay.versions.ui.pictures"/>
    <command id="org.inlay.versions.ui.pictures.zoomIn" name="Zoom In on the Pictures" categoryId="org.inlay.versions.ui.pictures"/>
    <command id="org.inlay.versions.ui.pictures.zoomOut" name="Zoom Out of the Pictures" categoryId="org.inlay.versions.ui.pictures"/>
    <command id="org.inlay.versions.ui.pictures.fit" name="Fit the Pictures" categoryId="org.inlay.versions.ui.pictures"/>
    <command id="org.inlay.versions.ui.pictures.less" name="Move the Slider Left" categoryId="org.inlay.versions.ui.pictures"/>
    <command id="org.inlay.versions.ui.pictures.more" name="Move the Slider Right" categoryId="org.inlay.versions.ui.pictures"/>
    <command id="org.inlay.versions.ui.pictures.marks" name="Mark Changes" categoryId="org.inlay.versions.ui.pictures"/>
    <command id="org.inlay.versions.ui.pictures.play" name="Play or Pause" categoryId="org.inlay.versions.ui.pictures"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.inlay.ui.resources?after=open">
      <command commandId="org.inlay.versions.ui.showHistory" icon="icons/history.svg"/>
    </menuContribution>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="org.inlay.versions.ui.pictures" name="On Compared Pictures" parentId="org.inlay.ui.scope"/>
  </extension>

  <extension point="org.inlay.ui.help">
    <page part="org.inlay.versions.ui.changes" manual="reviewing.md#in-the-ide"/>
    <page part="org.inlay.versions.ui.history" manual="reviewing.md#in-the-ide"/>
    <page part="org.eclipse.compare.CompareEditor" manual="reviewing.md#comparing"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.inlay.versions.ui.pictures.mode1" sequence="1" contextId="org.inlay.versions.ui.pictures"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.versions.ui.pictures.mode2" sequence="2" contextId="org.inlay.versions.ui.pictures"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.versions.ui.pictures.mode3" sequence="3" contextId="org.inlay.versions.ui.pictures"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.versions.ui.pictures.zoomIn" sequence="+" contextId="org.inlay.versions.ui.pictures"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.versions.ui.pictures.zoomIn" sequence="=" contextId="org.inlay.versions.ui.pictures"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.versions.ui.pictures.zoomOut" sequence="-" contextId="org.inlay.versions.ui.pictures"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.versions.ui.pictures.fit" sequence="0" contextId="org.inlay.versions.ui.pictures"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.versions.ui.pictures.less" sequence="," contextId="org.inlay.versions.ui.pictures"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.versions.ui.pictures.more" sequence="." contextId="org.inlay.versions.ui.pictures"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.versions.ui.pictures.marks" sequence="M" contextId="org.inlay.versions.ui.pictures"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.versions.ui.pictures.play" sequence="SPACE" contextId="org.inlay.versions.ui.pictures"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
</plugin>
