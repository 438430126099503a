-- Creates the Hive table users over the HBase table user_info, which exists and has rows.
--
--   id    STRING   the row key
--   name  STRING   base_info:name
--   age   INT      base_info:age, stored as text
--   city  STRING   extra_info:city

-- BEGIN 18.3
CREATE EXTERNAL TABLE users (id STRING, name STRING, age INT, city STRING)
STORED BY 'org.apache.hadoop.hive.hbase.HBaseStorageHandler'
WITH SERDEPROPERTIES ('hbase.columns.mapping' = ':key,base_info:name,base_info:age,extra_info:city')
TBLPROPERTIES ('hbase.table.name' = 'user_info');
-- END 18.3
