<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property><name>mapreduce.framework.name</name><value>yarn</value></property>
  <property><name>mapreduce.jobhistory.address</name><value>localhost:10020</value></property>
  <property><name>mapreduce.jobhistory.webapp.address</name><value>localhost:19888</value></property>
  <property><name>mapreduce.application.classpath</name><value>@CONF@</value></property>
  <property><name>yarn.app.mapreduce.am.resource.mb</name><value>1024</value></property>
  <property><name>yarn.app.mapreduce.am.command-opts</name><value>-Xmx512m</value></property>
  <property><name>yarn.app.mapreduce.am.admin-command-opts</name><value>@JVM_OPTIONS@</value></property>
  <property><name>mapreduce.admin.map.child.java.opts</name><value>@JVM_OPTIONS@</value></property>
  <property><name>mapreduce.admin.reduce.child.java.opts</name><value>@JVM_OPTIONS@</value></property>
</configuration>
