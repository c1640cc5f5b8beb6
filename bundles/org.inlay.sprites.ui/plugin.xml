<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.inlay.sprites.ui.sheetEditor" name="Sheet Editor" extensions="sprites" default="true"
        icon="platform:/plugin/org.inlay.sprites/icons/sheet.svg" class="org.inlay.sprites.ui.sheet.SheetEditor"/>
    <editor id="org.inlay.sprites.ui.animationEditor" name="Animation Editor" extensions="anim" default="true"
        icon="platform:/plugin/org.inlay.sprites/icons/animation.svg"
        class="org.inlay.sprites.ui.animation.AnimationEditor"/>
  </extension>

  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.inlay.new.sheet" name="Sheet" category="org.inlay.ui.wizards"
        icon="platform:/plugin/org.inlay.sprites/icons/sheet.svg" class="org.inlay.sprites.ui.wizards.AddSheetWizard">
      <description>Adds a PNG as a sheet of sprites.</description>
    </wizard>
  </extension>
</plugin>
