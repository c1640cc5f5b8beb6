<?xml version="1.0" encoding="UTF-8"?>
<launchConfiguration type="org.eclipse.pde.ui.RuntimeWorkbench">
  <booleanAttribute key="useProduct" value="true"/>
  <stringAttribute key="product" value="org.inlay.product.inlay"/>
  <!-- The arguments are those that Inlay's launcher gives. The application finds a workspace by itself, in INLAY_HOME. -->
  <stringAttribute key="location" value=""/>
  <stringAttribute key="org.eclipse.jdt.launching.PROGRAM_ARGUMENTS"
      value="-nosplash -consoleLog -data @noDefault -persistState false -clearPersistedState &quot;arg:${workspace_loc:/inlay/Data}&quot;"/>
  <stringAttribute key="org.eclipse.jdt.launching.VM_ARGUMENTS" value="-Djava.awt.headless=true"/>
  <mapAttribute key="org.eclipse.debug.core.environmentVariables">
    <mapEntry key="INLAY_HOME" value="${workspace_loc:/inlay}/.build/eclipse/home"/>
  </mapAttribute>
  <booleanAttribute key="append.args" value="true"/>
  <booleanAttribute key="clearConfig" value="true"/>
  <booleanAttribute key="default" value="false"/>
  <booleanAttribute key="useCustomFeatures" value="true"/>
  <booleanAttribute key="automaticIncludeRequirements" value="true"/>
  <booleanAttribute key="automaticValidate" value="true"/>
  <booleanAttribute key="includeOptional" value="false"/>
  <setAttribute key="selected_features">@features@</setAttribute>
  <setAttribute key="additional_plugins">@plugins@</setAttribute>
  <stringAttribute key="pde.version" value="3.3"/>
  <stringAttribute key="org.eclipse.jdt.launching.SOURCE_PATH_PROVIDER" value="org.eclipse.pde.ui.workbenchClasspathProvider"/>
  <booleanAttribute key="org.eclipse.jdt.launching.ATTR_USE_START_ON_FIRST_THREAD" value="true"/>
</launchConfiguration>
