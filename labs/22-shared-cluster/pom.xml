<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hbaselabs</groupId>
    <artifactId>labs</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>
  <artifactId>22-shared-cluster</artifactId>
  <packaging>${lab.packaging}</packaging>

  <properties>
    <!--
      Access control, visibility labels and quotas. The region server runs as student.hfs.0.
      The four chores that enforce a space quota run every 100 ms, not every few minutes.
    -->
    <lab.clusterProperties>
      hbase.security.authorization=true
      hbase.superuser=student,student.hfs.0
      hbase.coprocessor.master.classes=org.apache.hadoop.hbase.security.access.AccessController,org.apache.hadoop.hbase.security.visibility.VisibilityController
      hbase.coprocessor.region.classes=org.apache.hadoop.hbase.security.access.AccessController,org.apache.hadoop.hbase.security.visibility.VisibilityController
      hbase.coprocessor.regionserver.classes=org.apache.hadoop.hbase.security.access.AccessController
      hbase.quota.enabled=true
      hbase.regionserver.quotas.fs.utilization.chore.delay=100
      hbase.regionserver.quotas.fs.utilization.chore.period=100
      hbase.regionserver.quotas.region.size.reporting.chore.delay=100
      hbase.regionserver.quotas.region.size.reporting.chore.period=100
      hbase.master.quotas.observer.chore.delay=100
      hbase.master.quotas.observer.chore.period=100
      hbase.regionserver.quotas.policy.refresher.chore.delay=100
      hbase.regionserver.quotas.policy.refresher.chore.period=100
    </lab.clusterProperties>
  </properties>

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
