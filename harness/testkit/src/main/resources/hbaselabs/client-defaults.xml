<?xml version="1.0" encoding="UTF-8"?>
<!-- A default resource of every Configuration in a JVM with a cluster, so that every client is metered and guarded. -->
<configuration>
  <property>
    <name>hbase.rpc.client.impl</name>
    <value>hbaselabs.testkit.internal.metering.MeteredRpcClient</value>
  </property>
  <property>
    <name>hbase.client.userprovider.class</name>
    <value>hbaselabs.testkit.internal.metering.AddressGuard</value>
  </property>
<property>
    <name>fs.hdfs.impl</name>
    <value>hbaselabs.testkit.internal.metering.GuardedFileSystem</value>
  </property>
  <property>
    <name>fs.AbstractFileSystem.hdfs.impl</name>
    <value>hbaselabs.testkit.internal.metering.GuardedFileSystem$ForFileContext</value>
  </property>
</configuration>
