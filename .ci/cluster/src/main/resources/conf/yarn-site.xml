<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property><name>yarn.resourcemanager.hostname</name><value>localhost</value></property>
  <property><name>yarn.nodemanager.hostname</name><value>localhost</value></property>
  <property><name>yarn.nodemanager.aux-services</name><value>mapreduce_shuffle</value></property>
  <property><name>yarn.application.classpath</name><value>@CONF@,@HADOOP_JARS@</value></property>
  <!-- A JVM reserves more virtual memory than the default ratio allows. -->
  <property><name>yarn.nodemanager.vmem-check-enabled</name><value>false</value></property>
</configuration>
