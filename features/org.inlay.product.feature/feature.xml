<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.inlay.product.feature" label="Inlay Product" version="0.1.0.qualifier" provider-name="Inlay">
  <description>The standalone IDE, with the parts of the platform that no bundle requires by itself.</description>
  <includes id="org.inlay.feature" version="0.0.0"/>
  <includes id="org.inlay.gef.compat.feature" version="0.0.0"/>
  <includes id="org.inlay.swt.feature" version="0.0.0"/>
  <plugin id="org.inlay.launcher" version="0.0.0"/>
  <plugin id="org.inlay.product" version="0.0.0"/>
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.swt.svg" version="0.0.0"/>
  <plugin id="org.eclipse.ui.themes" version="0.0.0"/>
  <plugin id="org.eclipse.e4.ui.swt.gtk" os="linux" ws="gtk" version="0.0.0"/>
</feature>
