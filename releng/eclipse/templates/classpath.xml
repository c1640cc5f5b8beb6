<?xml version="1.0" encoding="UTF-8"?>
<classpath>
  <classpathentry kind="con" path="org.eclipse.jdt.launching.JRE_CONTAINER/org.eclipse.jdt.internal.debug.ui.launcher.StandardVMType/JavaSE-17"/>
  <classpathentry kind="con" path="org.eclipse.pde.core.requiredPlugins"/>
  @sources@
  <!-- Apart from Maven's classes, so that neither build spoils the other. -->
  <classpathentry kind="output" path="bin"/>
</classpath>
