<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.inlay.types.ui.typeEditor" name="Type Editor" icon="icons/type.svg" class="org.inlay.types.ui.TypeEditor"/>
  </extension>

  <extension point="org.eclipse.ui.ide.editorAssociationOverride">
    <editorAssociationOverride id="org.inlay.types.ui.association" class="org.inlay.types.ui.TypeEditorAssociation"/>
  </extension>

  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.inlay.types.ui.newType" name="Type" category="org.inlay.ui.wizards"
        icon="icons/type.svg" class="org.inlay.types.ui.NewTypeWizard">
      <description>Adds a type of document, a component or a kind of map object, with fields of your own.</description>
    </wizard>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.inlay.types.ui.types" name="Types…" categoryId="org.inlay.ui.setupCommands"
        defaultHandler="org.inlay.types.ui.TypesHandler"/>
  </extension>


  <extension point="org.inlay.ui.help">
    <page part="org.inlay.types.ui.typeEditor" manual="types.md"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:org.inlay.ui.resources?after=open">
      <dynamic id="org.inlay.types.ui.editType" class="org.inlay.types.ui.EditTypeMenu"/>
    </menuContribution>
  </extension>
</plugin>
