<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hbaselabs</groupId>
    <artifactId>labs</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>
  <artifactId>14-throughput</artifactId>
  <packaging>${lab.packaging}</packaging>

  <profiles>
    <!-- For mvn in this directory: see the profile of this name in harness/lab-build. -->
    <profile>
      <id>inside-a-lab</id>
      <activation>
        <file><exists>${top.directory}/../../labs/pom.xml</exists></file>
      </activation>
      <modules>
        <module>../../datasets</module>
        <module>../../harness/testkit</module>
      </modules>
    </profile>
  </profiles>
</project>
