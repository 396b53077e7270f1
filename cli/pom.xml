<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hoodwink</groupId>
    <artifactId>hoodwink</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>hoodwink-cli</artifactId>
  <name>Hoodwink command line</name>

  <properties>
    <!-- The program as it is installed; ../hoodwink runs it from here. -->
    <app>${project.build.directory}/hoodwink</app>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.hoodwink</groupId>
      <artifactId>hoodwink-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.hoodwink</groupId>
      <artifactId>hoodwink-demo</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>dev.hoodwink</groupId>
      <artifactId>hoodwink-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>dev.hoodwink.cli.Main</mainClass>
              <addClasspath>true</addClasspath>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <excludeArtifactIds>onnxruntime</excludeArtifactIds>
              <outputDirectory>${app}/lib</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>lay-out</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <copy todir="${app}">
                  <fileset dir="src/main/dist"/>
                </copy>
                <chmod dir="${app}/bin" includes="hoodwink hoodwink-prepare" perm="755"/>
                <copy file="${project.build.directory}/${project.build.finalName}.jar" tofile="${app}/lib/hoodwink-cli.jar" granularity="0"/>
                <!-- Nine tenths of this jar are other platforms' libraries and debug symbols. -->
                <basename property="onnxruntime.jar" file="${com.microsoft.onnxruntime:onnxruntime:jar}"/>
                <zip destfile="${app}/lib/${onnxruntime.jar}">
                  <zipfileset src="${com.microsoft.onnxruntime:onnxruntime:jar}" excludes="ai/onnxruntime/native/**"/>
                </zip>
                <!-- ONNX Runtime would unpack its own into a temporary folder at every start. -->
                <unzip dest="${app}/lib/native">
                  <file file="${com.microsoft.onnxruntime:onnxruntime:jar}"/>
                  <patternset includes="ai/onnxruntime/native/${onnxruntime.natives}/*" excludes="**/*.pdb **/*.dSYM"/>
                  <flattenmapper/>
                </unzip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <finalName>hoodwink-${project.version}</finalName>
              <attach>false</attach>
              <tarLongFileMode>posix</tarLongFileMode>
              <descriptors>
                <descriptor>src/main/assembly/archive.xml</descriptor>
              </descriptors>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
