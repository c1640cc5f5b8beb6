<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.inlay.gef.compat.feature" label="Inlay Support for GEF 3.2" version="0.1.0.qualifier" provider-name="Inlay">
  <description>Lets GEF 3.2 run on today's platform. An Eclipse with a newer GEF does not need it.</description>
  <plugin id="org.inlay.gef.compat" version="0.0.0"/>
</feature>
