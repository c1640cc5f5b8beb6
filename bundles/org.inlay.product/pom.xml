<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.inlay</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.inlay.product</artifactId>
  <packaging>eclipse-plugin</packaging>

  <build>
    <!-- The start page offers the sample, so the product carries its sources. -->
    <resources>
      <resource>
        <directory>${inlay.root}/Data</directory>
        <targetPath>sample</targetPath>
        <excludes>
          <exclude>.inlay/**</exclude>
          <exclude>Sprite/**</exclude>
          <exclude>World/**</exclude>
          <exclude>Spritesheet/inlay-*</exclude>
        </excludes>
      </resource>
      <!-- F1 shows the manual without a network. -->
      <resource>
        <directory>${inlay.root}/docs</directory>
        <targetPath>help</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
        <configuration>
          <addDefaultExcludes>false</addDefaultExcludes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
