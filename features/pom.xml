<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.inlay</groupId>
    <artifactId>parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../releng/parent</relativePath>
  </parent>
  <artifactId>features</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>org.inlay.feature</module>
    <module>org.inlay.gef.compat.feature</module>
    <module>org.inlay.product.feature</module>
    <module>org.inlay.sdk.feature</module>
    <module>org.inlay.swt.feature</module>
  </modules>
</project>
