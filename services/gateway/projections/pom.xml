<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>echoes</groupId>
    <artifactId>echoes</artifactId>
    <version>0.1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>
  <artifactId>gateway-projections</artifactId>

  <dependencies>
    <dependency>
      <groupId>echoes</groupId>
      <artifactId>gateway-view</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>echoes</groupId>
      <artifactId>eventsourcing-postgres</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only the entities' annotations. The tools use this module without Hibernate. -->
    <dependency>
      <groupId>org.hibernate.orm</groupId>
      <artifactId>hibernate-core</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>echoes</groupId>
      <artifactId>settings</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
