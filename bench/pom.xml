<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hoodwink</groupId>
    <artifactId>hoodwink</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>hoodwink-bench</artifactId>
  <name>Hoodwink benchmarks</name>

  <dependencies>
    <dependency>
      <groupId>dev.hoodwink</groupId>
      <artifactId>hoodwink-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
