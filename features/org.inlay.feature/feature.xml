<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.inlay.feature" label="Inlay" version="0.1.0.qualifier" provider-name="Inlay">
  <description>Editors, a builder and a command line for the 2D resources of games.</description>
  <plugin id="org.inlay.graphics" version="0.0.0"/>
  <plugin id="org.inlay.core" version="0.0.0"/>
  <plugin id="org.inlay.refactoring" version="0.0.0"/>
  <plugin id="org.inlay.types" version="0.0.0"/>
  <plugin id="org.inlay.tables" version="0.0.0"/>
  <plugin id="org.inlay.versions" version="0.0.0"/>
  <plugin id="org.inlay.merge" version="0.0.0"/>
  <plugin id="org.inlay.sprites" version="0.0.0"/>
  <plugin id="org.inlay.assets" version="0.0.0"/>
  <plugin id="org.inlay.levels" version="0.0.0"/>
  <plugin id="org.inlay.bake" version="0.0.0"/>
  <plugin id="org.inlay.crossfire" version="0.0.0"/>
  <plugin id="org.inlay.interop" version="0.0.0"/>
  <plugin id="org.inlay.engines" version="0.0.0"/>
  <plugin id="org.inlay.godot" version="0.0.0"/>
  <plugin id="org.inlay.libgdx" version="0.0.0"/>
  <plugin id="org.inlay.web" version="0.0.0"/>
  <plugin id="org.inlay.sovereign" version="0.0.0"/>
  <plugin id="org.inlay.cli" version="0.0.0"/>
  <plugin id="org.inlay.sprites.cli" version="0.0.0"/>
  <plugin id="org.inlay.assets.cli" version="0.0.0"/>
  <plugin id="org.inlay.bake.cli" version="0.0.0"/>
  <plugin id="org.inlay.ui" version="0.0.0"/>
  <plugin id="org.inlay.sprites.ui" version="0.0.0"/>
  <plugin id="org.inlay.assets.ui" version="0.0.0"/>
  <plugin id="org.inlay.tables.ui" version="0.0.0"/>
  <plugin id="org.inlay.versions.ui" version="0.0.0"/>
  <plugin id="org.inlay.merge.ui" version="0.0.0"/>
  <plugin id="org.inlay.levels.ui" version="0.0.0"/>
  <plugin id="org.inlay.bake.ui" version="0.0.0"/>
  <plugin id="org.inlay.types.ui" version="0.0.0"/>
  <plugin id="org.inlay.formats.ui" version="0.0.0"/>
  <!-- The Vorbis decoder's native halves, which nothing requires by itself. -->
  <plugin id="org.lwjgl.natives-linux" version="0.0.0"/>
  <plugin id="org.lwjgl.natives-linux-arm64" version="0.0.0"/>
  <plugin id="org.lwjgl.natives-macos" version="0.0.0"/>
  <plugin id="org.lwjgl.natives-macos-arm64" version="0.0.0"/>
  <plugin id="org.lwjgl.natives-windows" version="0.0.0"/>
  <plugin id="org.lwjgl.stb.natives-linux" version="0.0.0"/>
  <plugin id="org.lwjgl.stb.natives-linux-arm64" version="0.0.0"/>
  <plugin id="org.lwjgl.stb.natives-macos" version="0.0.0"/>
  <plugin id="org.lwjgl.stb.natives-macos-arm64" version="0.0.0"/>
  <plugin id="org.lwjgl.stb.natives-windows" version="0.0.0"/>
</feature>
