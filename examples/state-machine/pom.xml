<?xml version="1.0" encoding="UTF-8"?>
<!-- mvn package -Dinlay.site=URL, with the URL of Inlay's update site. It needs Maven 3.9. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>com.example.machine</artifactId>
  <version>1.0.0</version>
  <packaging>eclipse-plugin</packaging>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <repositories>
    <repository>
      <id>inlay</id>
      <layout>p2</layout>
      <url>${inlay.site}</url>
    </repository>
  </repositories>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-maven-plugin</artifactId>
        <version>4.0.13</version>
        <extensions>true</extensions>
      </plugin>
    </plugins>
  </build>
</project>
