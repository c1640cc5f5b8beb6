<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.inlay.bake.ui.recipeEditor" name="Bake Editor" extensions="bake" default="true"
        icon="platform:/plugin/org.inlay.bake/icons/bake.svg" class="org.inlay.bake.ui.RecipeEditor"/>
  </extension>

  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.inlay.new.bake" name="Baked Model" category="org.inlay.ui.wizards"
        icon="platform:/plugin/org.inlay.bake/icons/bake.svg" class="org.inlay.bake.ui.NewRecipeWizard">
      <description>Starts a recipe that bakes a 3D model into sprites.</description>
    </wizard>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <category id="org.inlay.bake.ui.preview" name="Inlay Bake"/>
    <command id="org.inlay.bake.ui.preview.play" name="Play or Pause" categoryId="org.inlay.bake.ui.preview"/>
    <command id="org.inlay.bake.ui.preview.previous" name="Previous Frame" categoryId="org.inlay.bake.ui.preview"/>
    <command id="org.inlay.bake.ui.preview.next" name="Next Frame" categoryId="org.inlay.bake.ui.preview"/>
    <command id="org.inlay.bake.ui.preview.previousDirection" name="Previous Direction" categoryId="org.inlay.bake.ui.preview"/>
    <command id="org.inlay.bake.ui.preview.nextDirection" name="Next Direction" categoryId="org.inlay.bake.ui.preview"/>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="org.inlay.bake.ui.preview" name="On the Preview of a Bake" parentId="org.inlay.ui.scope"/>
  </extension>

  <extension point="org.inlay.ui.help">
    <page part="org.inlay.bake.ui.recipeEditor" manual="baking.md#the-editor"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key commandId="org.inlay.bake.ui.preview.play" sequence="SPACE" contextId="org.inlay.bake.ui.preview"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.bake.ui.preview.previous" sequence="," contextId="org.inlay.bake.ui.preview"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.bake.ui.preview.next" sequence="." contextId="org.inlay.bake.ui.preview"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.bake.ui.preview.previousDirection" sequence="[" contextId="org.inlay.bake.ui.preview"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="org.inlay.bake.ui.preview.nextDirection" sequence="]" contextId="org.inlay.bake.ui.preview"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
</plugin>
