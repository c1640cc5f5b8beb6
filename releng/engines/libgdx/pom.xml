<?xml version="1.0" encoding="UTF-8"?>
<!-- The jars of libGDX that GdxEngineTest runs. This is no module of the build. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.inlay</groupId>
  <artifactId>libgdx-for-tests</artifactId>
  <version>1.14.0</version>
  <packaging>pom</packaging>
  <dependencies>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <version>${project.version}</version>
      <classifier>natives-desktop</classifier>
    </dependency>
  </dependencies>
</project>
