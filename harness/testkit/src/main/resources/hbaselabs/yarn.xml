<?xml version="1.0" encoding="UTF-8"?>
<!-- For YARN's servers and for the jobs that run on them, with -Dlab.yarn. -->
<configuration>
  <!-- With true, every container would get this JVM's whole class path. -->
  <property><name>yarn.is.minicluster</name><value>false</value></property>
  
  <property><name>mapreduce.client.submit.file.replication</name><value>1</value></property>
  <!-- A laptop's disk may be over 90% full. -->
  <property><name>yarn.nodemanager.disk-health-checker.enable</name><value>false</value></property>

  <!-- Small containers, and a failure is final. -->
  <property><name>yarn.app.mapreduce.am.resource.mb</name><value>1024</value></property>
  <property><name>yarn.app.mapreduce.am.command-opts</name><value>-Xmx512m</value></property>
  <property><name>mapreduce.am.max-attempts</name><value>1</value></property>
  <property><name>mapreduce.map.maxattempts</name><value>1</value></property>
  <property><name>mapreduce.reduce.maxattempts</name><value>1</value></property>
  <property><name>mapreduce.map.speculative</name><value>false</value></property>
  <property><name>mapreduce.reduce.speculative</name><value>false</value></property>
  <property><name>mapreduce.task.timeout</name><value>120000</value></property>

  <!-- Short pauses, since nothing here crosses a network. -->
  <property><name>yarn.resourcemanager.nodemanagers.heartbeat-interval-ms</name><value>100</value></property>
  <property><name>yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms</name><value>100</value></property>
  <property><name>mapreduce.client.completion.pollinterval</name><value>200</value></property>
  <property><name>mapreduce.client.progressmonitor.pollinterval</name><value>200</value></property>
</configuration>
