<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.inlay.distribution.testkit.ProbeRunner"/>
  </extension>

  <!-- Somebody else's, for a workspace project to have beside Inlay's. -->
  <extension id="other" name="Other" point="org.eclipse.core.resources.natures"/>
</plugin>
