-- Creates the Hive table extras over the HBase table user_info.
--
--   id     STRING                the row key
--   extra  MAP<STRING, STRING>   the whole family extra_info, whatever its qualifiers are
--
-- The last query then gives a row for each qualifier of that family, in any order, with two
-- columns: the qualifier, and how many users have it.

-- BEGIN 18.6
CREATE EXTERNAL TABLE extras (id STRING, extra MAP<STRING, STRING>)
STORED BY 'org.apache.hadoop.hive.hbase.HBaseStorageHandler'
WITH SERDEPROPERTIES ('hbase.columns.mapping' = ':key,extra_info:')
TBLPROPERTIES ('hbase.table.name' = 'user_info');

SELECT qualifier, COUNT(*) AS users
FROM extras LATERAL VIEW EXPLODE(extra) cells AS qualifier, value
GROUP BY qualifier;
-- END 18.6
