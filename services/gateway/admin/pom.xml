<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>echoes</groupId>
    <artifactId>echoes</artifactId>
    <version>0.1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>
  <artifactId>gateway-admin</artifactId>

  <dependencies>
    <dependency>
      <groupId>echoes</groupId>
      <artifactId>eventsourcing-postgres</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
