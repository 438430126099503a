<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <!-- The one queue of a Hadoop distribution, whose file is in no jar. -->
  <property><name>yarn.scheduler.capacity.root.queues</name><value>default</value></property>
  <property><name>yarn.scheduler.capacity.root.default.capacity</name><value>100</value></property>
  <!-- With the default, 0.1, only one job runs at a time. -->
  <property><name>yarn.scheduler.capacity.maximum-am-resource-percent</name><value>0.5</value></property>
</configuration>
