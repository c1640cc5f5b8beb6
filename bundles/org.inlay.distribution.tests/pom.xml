<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.inlay</groupId>
    <artifactId>bundles</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>org.inlay.distribution.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>

  <build>
    <plugins>
      <!-- The tests build the example with the same Maven. -->
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-surefire-plugin</artifactId>
        <configuration>
          <systemProperties>
            <tycho.version>${tycho.version}</tycho.version>
          </systemProperties>
          <environmentVariables>
            <MAVEN_HOME>${maven.home}</MAVEN_HOME>
            <MAVEN_ARGS>-Dmaven.repo.local=${settings.localRepository}</MAVEN_ARGS>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
