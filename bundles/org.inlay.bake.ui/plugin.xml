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
</plugin>
