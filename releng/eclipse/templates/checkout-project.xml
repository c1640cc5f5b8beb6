<?xml version="1.0" encoding="UTF-8"?>
<projectDescription>
  <name>inlay</name>
  <!-- Hides the folders that are projects of their own, and Maven's results. -->
  <filteredResources>
    <filter>
      <id>1</id>
      <name></name>
      <type>26</type>
      <matcher>
        <id>org.eclipse.core.resources.regexFilterMatcher</id>
        <arguments>bundles|features|target|\.build</arguments>
      </matcher>
    </filter>
  </filteredResources>
</projectDescription>
