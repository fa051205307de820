<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>echoes</groupId>
  <artifactId>echoes</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <name>Echoes of the Ash</name>

  <modules>
    <module>libs/eventsourcing/core</module>
    <module>libs/eventsourcing/kafka</module>
    <module>libs/eventsourcing/postgres</module>
    <module>libs/eventsourcing/quarkus</module>
    <module>libs/contracts</module>
    <module>libs/settings</module>
    <module>services/world/rules</module>
    <module>services/mapgen/rules</module>
    <module>services/combat/rules</module>
    <module>services/player/rules</module>
    <module>services/gateway/admin</module>
    <module>services/gateway/view</module>
    <module>services/gateway/projections</module>
    <module>services/world/app</module>
    <module>services/mapgen/app</module>
    <module>services/combat/app</module>
    <module>services/player/app</module>
    <module>services/gateway/app</module>
    <module>tools/common</module>
    <module>tools/simulator</module>
    <module>tools/stack</module>
    <module>tools/analysis</module>
    <module>tools/operations</module>
    <module>tools/load</module>
    <module>tools/chaos</module>
    <module>tools/cli</module>
    <module>tests/harness</module>
    <!-- Last, since its architecture tests read the classes of all the others. -->
    <module>tests/system</module>
  </modules>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- Equal sources give equal jars, so start-up caches keyed by a jar's hash stay valid. -->
    <project.build.outputTimestamp>2027-01-01T00:00:00Z</project.build.outputTimestamp>
    <quarkus.version>3.33.2</quarkus.version>
    <!-- With the JDK's own class loader, which can start from an archive of classes. -->
    <quarkus.package.jar.type>aot-jar</quarkus.package.jar.type>
    <!-- For modules with @QuarkusTest classes. Their JVM does not live long enough to repay the verifier. -->
    <slice.jvm.flags>-XX:TieredStopAtLevel=1 -XX:+UseParallelGC -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote --add-opens java.base/java.lang=ALL-UNNAMED --add-exports java.base/jdk.internal.module=ALL-UNNAMED --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow -Djava.util.logging.manager=org.jboss.logmanager.LogManager</slice.jvm.flags>
    <errorprone.flags>-Xplugin:ErrorProne -Xep:MissingSummary:OFF -XepExcludedPaths:.*/target/.* -XepOpt:NullAway:AnnotatedPackages=echoes -XepOpt:NullAway:JSpecifyMode=true -XepOpt:NullAway:ExternalInitAnnotations=jakarta.persistence.Entity -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine.Option,picocli.CommandLine.Parameters,picocli.CommandLine.Spec,picocli.CommandLine.Mixin</errorprone.flags>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.quarkus</groupId>
        <artifactId>quarkus-bom</artifactId>
        <version>${quarkus.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <parameters>true</parameters>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <argLine>-XX:TieredStopAtLevel=1</argLine>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <groupId>io.quarkus</groupId>
          <artifactId>quarkus-maven-plugin</artifactId>
          <version>${quarkus.version}</version>
          <executions>
            <execution>
              <goals>
                <goal>build</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The benchmark against Axon and Pekko. `./echoes bench peers` builds it, and `./echoes test` checks it in the drills. -->
    <profile>
      <id>peers</id>
      <activation>
        <property>
          <name>env.DRILLS</name>
        </property>
      </activation>
      <modules>
        <module>tools/peers</module>
      </modules>
    </profile>
    <!-- Formatting and static analysis. `./echoes test` turns it on; a build for playing goes without. -->
    <profile>
      <id>checks</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <failOnWarning>true</failOnWarning>
              <compilerArgs>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.53.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.flags} -Xep:NullAway:ERROR</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.flags} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
