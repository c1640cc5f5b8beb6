<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="banners" name="Banners" schema="schema/banners.exsd"/>
  <extension-point id="buildFollowers" name="Build Followers" schema="schema/buildFollowers.exsd"/>
  <extension-point id="help" name="Help Pages" schema="schema/help.exsd"/>

  <extension id="nature" name="Inlay" point="org.eclipse.core.resources.natures">
    <runtime>
      <run class="org.inlay.ui.internal.InlayNature"/>
    </runtime>
    <builder id="org.inlay.ui.builder"/>
  </extension>

  <extension id="builder" name="Inlay Builder" point="org.eclipse.core.resources.builders">
    <builder hasNature="true">
      <run class="org.inlay.ui.internal.DataFolderBuilder"/>
    </builder>
  </extension>

  <extension id="problem" name="Inlay Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <attribute name="column"/>
    <attribute name="rule"/>
    <attribute name="wording"/>
  </extension>

  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.inlay.ui.perspective" name="Inlay" icon="icons/inlay.svg" class="org.inlay.ui.internal.InlayPerspective"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <category id="org.inlay.ui.views" name="Inlay"/>
    <view id="org.inlay.ui.resources" name="Resources" icon="icons/inlay.svg" category="org.inlay.ui.views"
        class="org.inlay.ui.internal.ResourcesView"/>
    <view id="org.inlay.ui.problems" name="Problems" icon="icons/problems.svg" category="org.inlay.ui.views"
        class="org.inlay.ui.internal.ProblemsView"/>
    <view id="org.inlay.ui.references" name="References" icon="icons/references.svg" category="org.inlay.ui.views"
        class="org.inlay.ui.internal.references.ReferencesView"/>
    <view id="org.inlay.ui.files" name="Files" icon="icons/files.svg" category="org.inlay.ui.views"
        class="org.inlay.ui.internal.FilesView"/>
  </extension>

  <extension point="org.eclipse.ui.ide.markerSupport">
    <markerContentGenerator id="org.inlay.ui.problemsGenerator" name="Problems">
      <markerTypeReference id="org.inlay.ui.problem"/>
      <markerFieldReference id="org.eclipse.ui.ide.severityAndDescriptionField"/>
      <markerFieldReference id="org.eclipse.ui.ide.resourceField"/>
      <markerFieldReference id="org.eclipse.ui.ide.locationField"/>
    </markerContentGenerator>
  </extension>

  <extension point="org.eclipse.ui.newWizards">
    <category id="org.inlay.ui.wizards" name="Inlay"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <category id="org.inlay.ui.commands" name="Inlay"/>
    <category id="org.inlay.ui.projectCommands" name="Inlay Project"/>
    <category id="org.inlay.ui.overviewCommands" name="Inlay Overviews"/>
    <category id="org.inlay.ui.setupCommands" name="Inlay Project Setup"/>
    <category id="org.inlay.ui.formatCommands" name="Inlay Import and Export"/>
    <command id="org.inlay.ui.settings" name="Settings…" description="Edits the project's engine, tile size and outputs"
        categoryId="org.inlay.ui.commands" defaultHandler="org.inlay.ui.internal.settings.SettingsHandler"/>
    <command id="org.inlay.ui.build" name="Build Now" categoryId="org.inlay.ui.commands"
        defaultHandler="org.inlay.ui.internal.BuildCommands"/>
    <command id="org.inlay.ui.fix" name="Fix Problems…" categoryId="org.inlay.ui.commands"
        defaultHandler="org.inlay.ui.internal.BuildCommands"/>
    <command id="org.inlay.ui.takeEngineEdits" name="Take the Engine's Edits" categoryId="org.inlay.ui.commands"
        defaultHandler="org.inlay.ui.internal.EngineCommands"/>
    <command id="org.inlay.ui.overwriteEngineEdits" name="Overwrite the Engine's Edits…" categoryId="org.inlay.ui.commands"
        defaultHandler="org.inlay.ui.internal.EngineCommands"/>
    <command id="org.inlay.ui.compact" name="Compact Ids…" categoryId="org.inlay.ui.commands"
        defaultHandler="org.inlay.ui.internal.EngineCommands"/>
    <command id="org.inlay.export.credits" name="Export Credits…" categoryId="org.inlay.ui.formatCommands"
        defaultHandler="org.inlay.ui.internal.CreditsExport"/>
    <command id="org.inlay.ui.openResource" name="Open Resource" categoryId="org.inlay.ui.commands"
        defaultHandler="org.inlay.ui.internal.references.OpenResourceHandler"/>
    <command id="org.inlay.ui.openDeclaration" name="Open Declaration" categoryId="org.inlay.ui.commands"
        defaultHandler="org.inlay.ui.internal.references.ResourceCommands"/>
    <command id="org.inlay.ui.findUsages" name="Find Usages" categoryId="org.inlay.ui.commands"
        defaultHandler="org.inlay.ui.internal.references.ResourceCommands"/>
    <command id="org.inlay.ui.showReferences" name="Show References" categoryId="org.inlay.ui.commands"
        defaultHandler="org.inlay.ui.internal.references.ResourceCommands"/>
    <command id="org.inlay.ui.replaceWith" name="Replace With" categoryId="org.inlay.ui.commands"
        defaultHandler="org.inlay.ui.internal.references.ResourceCommands"/>
    <command id="org.inlay.ui.zoomToFit" name="Zoom to Fit" categoryId="org.inlay.ui.commands"/>
    <command id="org.inlay.ui.quickFix" name="Quick Fix" categoryId="org.inlay.ui.commands"
        defaultHandler="org.inlay.ui.internal.refactoring.QuickFixHandler"/>
    <command id="org.inlay.ui.add" name="Add to the Document" categoryId="org.inlay.ui.commands">
      <!-- Many keyboards have no Insert key. The parameter keeps that binding out of menus and hints. -->
      <commandParameter id="key" name="Key"/>
    </command>
    <command id="org.inlay.ui.choose" name="Choose or Confirm" categoryId="org.inlay.ui.commands"/>
    <command id="org.inlay.ui.cancel" name="Cancel or Deselect" categoryId="org.inlay.ui.commands"/>
    <command id="org.inlay.ui.remove" name="Remove Entry" categoryId="org.inlay.ui.commands"/>
  </extension>

  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.inlay.ui.inOwnPart">
      <with variable="activePart">
        <instanceof value="org.inlay.ui.ResourceSelectionProvider"/>
      </with>
    </definition>
    <definition id="org.inlay.ui.onProjectFiles">
      <and>
        <with variable="affectedNatures">
          <iterate operator="or">
            <equals value="org.inlay.ui.nature"/>
          </iterate>
        </with>
        <with variable="element">
          <instanceof value="org.eclipse.core.resources.IResource"/>
        </with>
      </and>
    </definition>
  </extension>

  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.eclipse.ui.edit.rename" class="org.inlay.ui.internal.references.ResourceCommands">
      <activeWhen>
        <reference definitionId="org.inlay.ui.inOwnPart"/>
      </activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.move" class="org.inlay.ui.internal.references.ResourceCommands">
      <activeWhen>
        <reference definitionId="org.inlay.ui.inOwnPart"/>
      </activeWhen>
    </handler>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="org.inlay.ui.scope" name="In Inlay" parentId="org.eclipse.ui.contexts.window"/>
    <context id="org.inlay.ui.adding" name="In an Inlay Editor of a List" parentId="org.inlay.ui.scope"/>
    <context id="org.inlay.ui.canvas" name="On an Inlay Canvas" parentId="org.inlay.ui.adding"/>
    <context id="org.inlay.ui.entries" name="In an Inlay Tree of Entries" parentId="org.inlay.ui.canvas"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.inlay.ui.openResource" sequence="M1+M2+R" contextId="org.inlay.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.ui.openDeclaration" sequence="F3" contextId="org.inlay.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.ui.findUsages" sequence="M1+M2+G" contextId="org.inlay.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.ui.showReferences" sequence="F4" contextId="org.inlay.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.ui.zoomToFit" sequence="M1+0" contextId="org.inlay.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.ui.quickFix" sequence="M1+1" contextId="org.inlay.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.ui.add" sequence="M1+CR" contextId="org.inlay.ui.adding"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.ui.add" sequence="INSERT" contextId="org.inlay.ui.canvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration">
      <parameter id="key" value="second"/>
    </key>
    <key commandId="org.inlay.ui.choose" sequence="CR" contextId="org.inlay.ui.canvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.ui.cancel" sequence="ESC" contextId="org.inlay.ui.canvas"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.ui.remove" sequence="DEL" contextId="org.inlay.ui.entries"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.eclipse.ui.edit.redo" sequence="M1+Y" contextId="org.inlay.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.eclipse.ui.edit.redo" sequence="M1+M2+Z" contextId="org.inlay.ui.scope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="org.inlay.ui.formEditor" name="Inlay Form" icon="icons/resource.svg" class="org.inlay.ui.internal.form.FormEditor"/>
    <editor id="org.inlay.ui.graphEditor" name="Inlay Graph" icon="icons/layout.svg" class="org.inlay.ui.graph.GraphEditor"/>
  </extension>

  <extension point="org.eclipse.ui.ide.editorAssociationOverride">
    <editorAssociationOverride id="org.inlay.ui.associations" class="org.inlay.ui.internal.EditorAssociationOverride"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <!-- Only in Inlay's perspective of another Eclipse. The product has menus of its own. -->
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=additions">
      <menu id="org.inlay.ui.menu" label="Inlay" mnemonic="I">
        <visibleWhen checkEnabled="false">
          <with variable="activeWorkbenchWindow.activePerspective">
            <and>
              <equals value="org.inlay.ui.perspective"/>
              <not>
                <systemTest property="eclipse.product" value="org.inlay.product.inlay"/>
              </not>
            </and>
          </with>
        </visibleWhen>
        <dynamic id="org.inlay.ui.menu.items" class="org.inlay.ui.internal.ProjectMenu"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="popup:org.inlay.ui.problems">
      <command commandId="org.inlay.ui.quickFix"/>
    </menuContribution>
  </extension>

  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="org.inlay.ui.problem" class="org.inlay.ui.internal.refactoring.QuickFixes"/>
  </extension>

  <extension point="org.eclipse.search.searchResultViewPages">
    <viewPage id="org.inlay.ui.usagesPage" searchResultClass="org.inlay.ui.internal.references.UsagesQuery"
        class="org.inlay.ui.internal.references.UsagesPage"/>
  </extension>

  <extension point="org.eclipse.ltk.ui.refactoring.changePreviewViewers">
    <changePreviewViewer id="org.inlay.ui.changePreview" class="org.inlay.ui.internal.refactoring.ChangePreview">
      <enablement>
        <instanceof value="org.inlay.ui.internal.ProjectChange"/>
      </enablement>
    </changePreviewViewer>
  </extension>

  <extension point="org.eclipse.ltk.core.refactoring.renameParticipants">
    <renameParticipant id="org.inlay.ui.rename" name="Inlay" class="org.inlay.ui.internal.refactoring.FileParticipants$Rename">
      <enablement>
        <reference definitionId="org.inlay.ui.onProjectFiles"/>
      </enablement>
    </renameParticipant>
  </extension>

  <extension point="org.eclipse.ltk.core.refactoring.moveParticipants">
    <moveParticipant id="org.inlay.ui.move" name="Inlay" class="org.inlay.ui.internal.refactoring.FileParticipants$Move">
      <enablement>
        <reference definitionId="org.inlay.ui.onProjectFiles"/>
      </enablement>
    </moveParticipant>
  </extension>

  <extension point="org.inlay.ui.help">
    <page part="org.inlay.ui.resources" manual="ide.md#the-resources-view"/>
    <page part="org.inlay.ui.files" manual="ide.md#the-resources-view"/>
    <page part="org.inlay.ui.problems" manual="problems.md"/>
    <page part="org.inlay.ui.references" manual="changing.md"/>
    <page part="org.inlay.ui.formEditor" manual="ide.md#the-form"/>
    <page part="org.inlay.ui.graphEditor" manual="graphs.md#using-the-editor"/>
  </extension>

  <extension point="org.eclipse.ltk.core.refactoring.deleteParticipants">
    <deleteParticipant id="org.inlay.ui.delete" name="Inlay" class="org.inlay.ui.internal.refactoring.FileParticipants$Delete">
      <enablement>
        <reference definitionId="org.inlay.ui.onProjectFiles"/>
      </enablement>
    </deleteParticipant>
  </extension>


  <extension point="org.eclipse.ui.elementFactories">
    <factory id="org.inlay.ui.pageInput" class="org.inlay.ui.editor.PageInputFactory"/>
  </extension>
</plugin>
