<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>echoes</groupId>
    <artifactId>echoes</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>operations</artifactId>

  <dependencies>
    <dependency>
      <groupId>echoes</groupId>
      <artifactId>gateway-projections</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>echoes</groupId>
      <artifactId>common</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- The PostgreSQL driver's own classes carry its annotations, and javac warns if it cannot read them. -->
    <dependency>
      <groupId>org.checkerframework</groupId>
      <artifactId>checker-qual</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
