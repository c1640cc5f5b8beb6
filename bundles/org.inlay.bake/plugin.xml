<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:inlay:bake" class="org.inlay.bake.model.BakePackage" genModel="model/bake.genmodel"/>
  </extension>

  <extension point="org.inlay.core.resourceTypes">
    <type name="bake" label="Baked Model" pluralLabel="Baked Models" icon="icons/bake.svg"
        model="urn:inlay:bake" class="Recipe" extension="bake" folder="Models"
        renderer="org.inlay.bake.project.RecipeRenderer" starter="org.inlay.bake.project.RecipeStarter">
      <rule class="org.inlay.bake.project.RecipeRule"/>
    </type>
  </extension>


  <extension point="org.inlay.merge.rules">
    <rules class="org.inlay.bake.project.RecipeMergeRules"/>
  </extension>
</plugin>
