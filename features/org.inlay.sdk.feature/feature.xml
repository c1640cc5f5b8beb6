<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.inlay.sdk.feature" label="Inlay SDK" version="0.1.0.qualifier" provider-name="Inlay">
  <description>For the target platform of a plug-in: Inlay with its sources, the test kits, and JUnit to run them.</description>
  <includes id="org.inlay.feature" version="0.0.0"/>
  <plugin id="org.inlay.testkit" version="0.0.0"/>
  <plugin id="org.inlay.ui.testkit" version="0.0.0"/>
  <plugin id="junit-jupiter-engine" version="0.0.0"/>
  <plugin id="junit-platform-launcher" version="0.0.0"/>
  <plugin id="org.apiguardian.api" version="0.0.0"/>
  <plugin id="org.inlay.graphics.source" version="0.0.0"/>
  <plugin id="org.inlay.core.source" version="0.0.0"/>
  <plugin id="org.inlay.refactoring.source" version="0.0.0"/>
  <plugin id="org.inlay.tables.source" version="0.0.0"/>
  <plugin id="org.inlay.sprites.source" version="0.0.0"/>
  <plugin id="org.inlay.assets.source" version="0.0.0"/>
  <plugin id="org.inlay.levels.source" version="0.0.0"/>
  <plugin id="org.inlay.bake.source" version="0.0.0"/>
  <plugin id="org.inlay.crossfire.source" version="0.0.0"/>
  <plugin id="org.inlay.interop.source" version="0.0.0"/>
  <plugin id="org.inlay.engines.source" version="0.0.0"/>
  <plugin id="org.inlay.godot.source" version="0.0.0"/>
  <plugin id="org.inlay.libgdx.source" version="0.0.0"/>
  <plugin id="org.inlay.web.source" version="0.0.0"/>
  <plugin id="org.inlay.sovereign.source" version="0.0.0"/>
  <plugin id="org.inlay.cli.source" version="0.0.0"/>
  <plugin id="org.inlay.sprites.cli.source" version="0.0.0"/>
  <plugin id="org.inlay.assets.cli.source" version="0.0.0"/>
  <plugin id="org.inlay.bake.cli.source" version="0.0.0"/>
  <plugin id="org.inlay.ui.source" version="0.0.0"/>
  <plugin id="org.inlay.sprites.ui.source" version="0.0.0"/>
  <plugin id="org.inlay.assets.ui.source" version="0.0.0"/>
  <plugin id="org.inlay.levels.ui.source" version="0.0.0"/>
  <plugin id="org.inlay.bake.ui.source" version="0.0.0"/>
  <plugin id="org.inlay.formats.ui.source" version="0.0.0"/>
  <plugin id="org.inlay.testkit.source" version="0.0.0"/>
  <plugin id="org.inlay.ui.testkit.source" version="0.0.0"/>
</feature>
