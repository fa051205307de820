<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>echoes</groupId>
    <artifactId>echoes</artifactId>
    <version>0.1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>
  <artifactId>player-app</artifactId>

  <dependencies>
    <dependency>
      <groupId>echoes</groupId>
      <artifactId>settings</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>echoes</groupId>
      <artifactId>player-rules</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>echoes</groupId>
      <artifactId>eventsourcing-quarkus</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>io.quarkus</groupId>
        <artifactId>quarkus-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
