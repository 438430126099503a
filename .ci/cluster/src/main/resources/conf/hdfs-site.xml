<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <!-- Each DataNode has its own hadoop.tmp.dir, and takes free ports. -->
  <property><name>dfs.datanode.address</name><value>127.0.0.1:0</value></property>
  <property><name>dfs.datanode.http.address</name><value>127.0.0.1:0</value></property>
  <property><name>dfs.datanode.ipc.address</name><value>127.0.0.1:0</value></property>
  <property><name>dfs.namenode.http-address</name><value>127.0.0.1:9870</value></property>
  <!-- The default, 3, needs a third DataNode. -->
  <property><name>dfs.replication</name><value>2</value></property>
</configuration>
