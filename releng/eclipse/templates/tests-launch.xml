<?xml version="1.0" encoding="UTF-8"?>
<launchConfiguration type="org.eclipse.pde.ui.JunitLaunchConfig">
  <stringAttribute key="org.eclipse.jdt.launching.PROJECT_ATTR" value="@name@"/>
  <stringAttribute key="org.eclipse.jdt.junit.CONTAINER" value="=@name@"/>
  <stringAttribute key="org.eclipse.jdt.junit.TEST_KIND" value="org.eclipse.jdt.junit.loader.junit5"/>
  <booleanAttribute key="org.eclipse.jdt.junit.HAS_EXCLUDE_TAGS" value="true"/>
  <stringAttribute key="org.eclipse.jdt.junit.EXCLUDE_TAGS" value="benchmark"/>
  @application@
  <stringAttribute key="location" value="${workspace_loc:/inlay}/.build/eclipse/@name@"/>
  <booleanAttribute key="clearws" value="true"/>
  <booleanAttribute key="askclear" value="false"/>
  <stringAttribute key="org.eclipse.jdt.launching.WORKING_DIRECTORY" value="${workspace_loc:/@name@}"/>
  <stringAttribute key="org.eclipse.jdt.launching.PROGRAM_ARGUMENTS" value="-nosplash -consoleLog"/>
  <stringAttribute key="org.eclipse.jdt.launching.VM_ARGUMENTS"
      value="-ea -Djava.awt.headless=true &quot;-Dinlay.root=${workspace_loc:/inlay}&quot;"/>
  <mapAttribute key="org.eclipse.debug.core.environmentVariables">
    <mapEntry key="INLAY_HOME" value="${workspace_loc:/inlay}/.build/eclipse/@name@/home"/>
    <mapEntry key="NO_AT_BRIDGE" value="1"/>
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
