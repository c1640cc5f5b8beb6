<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="nature" name="Inlay" point="org.eclipse.core.resources.natures">
    <runtime>
      <run class="org.inlay.ui.internal.Nature"/>
    </runtime>
    <builder id="org.inlay.ui.builder"/>
  </extension>

  <extension id="builder" name="Inlay Builder" point="org.eclipse.core.resources.builders">
    <builder hasNature="true">
      <run class="org.inlay.ui.internal.Builder"/>
    </builder>
  </extension>

  <extension id="problem" name="Inlay Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <attribute name="column"/>
    <attribute name="rule"/>
  </extension>

  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.inlay.ui.perspective" name="Inlay" icon="icons/inlay.svg" class="org.inlay.ui.internal.Perspective"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <category id="org.inlay.ui.views" name="Inlay"/>
    <view id="org.inlay.ui.resources" name="Resources" icon="icons/inlay.svg" category="org.inlay.ui.views"
        class="org.inlay.ui.internal.ResourcesView"/>
    <view id="org.inlay.ui.problems" name="Problems" icon="icons/problems.svg" category="org.inlay.ui.views"
        class="org.inlay.ui.internal.ProblemsView"/>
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
</plugin>
