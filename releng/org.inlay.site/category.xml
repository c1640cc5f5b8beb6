<?xml version="1.0" encoding="UTF-8"?>
<site>
  <category-def name="inlay" label="Inlay">
    <description>Editors and a builder for the 2D resources of games.</description>
  </category-def>
  <feature id="org.inlay.feature">
    <category name="inlay"/>
  </feature>
  <feature id="org.inlay.sdk.feature">
    <category name="inlay"/>
  </feature>
  <feature id="org.inlay.gef.compat.feature"/>
  <feature id="org.inlay.swt.feature"/>
</site>
