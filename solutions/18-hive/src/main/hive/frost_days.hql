-- Creates the Hive table weather over the HBase table weather, which Java code has written.
--
--   id        STRING   the row key, such as Seattle#2014-02-06
--   temp_min  INT      w:temp_min, a 4-byte int in tenths of a degree
--   kind      STRING   w:weather, text
--
-- The last query then gives id and temp_min, in any order, for the days of February 2014 on which
-- temp_min in Seattle was below 0.

-- BEGIN 18.5
CREATE EXTERNAL TABLE weather (id STRING, temp_min INT, kind STRING)
STORED BY 'org.apache.hadoop.hive.hbase.HBaseStorageHandler'
WITH SERDEPROPERTIES ('hbase.columns.mapping' = ':key,w:temp_min#b,w:weather')
TBLPROPERTIES ('hbase.table.name' = 'weather');

SELECT id, temp_min FROM weather
WHERE id >= 'Seattle#2014-02' AND id < 'Seattle#2014-03' AND temp_min < 0;
-- END 18.5
