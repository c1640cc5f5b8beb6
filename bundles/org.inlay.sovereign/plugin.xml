<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.inlay.core.engineTargets">
    <target id="sovereign-0.3" label="Sovereign Engine 0.3" class="org.inlay.sovereign.internal.SovereignTarget$G3"/>
    <target id="sovereign-0.6" label="Sovereign Engine 0.4 to 0.6" preferred="true"
        class="org.inlay.sovereign.internal.SovereignTarget$G4"/>
    <target id="sovereign-main" label="Sovereign Engine, main branch"
        class="org.inlay.sovereign.internal.SovereignTarget$G5"/>
  </extension>
</plugin>
