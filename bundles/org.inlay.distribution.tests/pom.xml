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

  <!-- Only for the order of a parallel build: the tests use the files of these. -->
  <dependencies>
    <dependency>
      <groupId>org.inlay</groupId><artifactId>org.inlay.distribution</artifactId><version>${project.version}</version><type>pom</type>
    </dependency>
    <dependency>
      <groupId>org.inlay</groupId><artifactId>org.inlay.site</artifactId><version>${project.version}</version><type>pom</type>
    </dependency>
    <dependency>
      <groupId>org.inlay</groupId><artifactId>org.inlay.host</artifactId><version>${project.version}</version><type>pom</type>
    </dependency>
    <dependency>
      <groupId>org.inlay</groupId><artifactId>org.inlay.distribution.testkit</artifactId><version>${project.version}</version><type>pom</type>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The tests build the example with the same Maven. -->
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-surefire-plugin</artifactId>
        <configuration>
          <systemProperties>
            <tycho.version>${tycho.version}</tycho.version>
            <junit.jupiter.execution.parallel.enabled>true</junit.jupiter.execution.parallel.enabled>
            <junit.jupiter.execution.parallel.mode.classes.default>concurrent</junit.jupiter.execution.parallel.mode.classes.default>
            <junit.jupiter.execution.parallel.config.strategy>fixed</junit.jupiter.execution.parallel.config.strategy>
            <junit.jupiter.execution.parallel.config.fixed.parallelism>2</junit.jupiter.execution.parallel.config.fixed.parallelism>
          </systemProperties>
          <environmentVariables>
            <MAVEN_HOME>${maven.home}</MAVEN_HOME>
            <MAVEN_ARGS>-Dmaven.repo.local=${settings.localRepository}</MAVEN_ARGS>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- With only one screen, they wait for the UI tests. -->
    <profile>
      <id>one-screen</id>
      <activation>
        <file>
          <missing>/usr/bin/Xvfb</missing>
        </file>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.inlay</groupId><artifactId>org.inlay.ui.tests</artifactId><version>${project.version}</version><type>pom</type>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
