<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hbaselabs</groupId>
    <artifactId>labs</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>
  <artifactId>@id@</artifactId>
</project>
