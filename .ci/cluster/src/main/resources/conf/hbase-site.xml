<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property><name>hbase.cluster.distributed</name><value>true</value></property>
  <property><name>hbase.rootdir</name><value>hdfs://localhost:8020/hbase</value></property>
  <property><name>hbase.zookeeper.quorum</name><value>localhost</value></property>
  <!-- Each region server takes a free port. -->
  <property><name>hbase.regionserver.port</name><value>0</value></property>
  <!-- The files of the web UI are in no jar. -->
  <property><name>hbase.regionserver.info.port</name><value>-1</value></property>
  <property><name>hbase.master.info.port</name><value>-1</value></property>
</configuration>
