-- Fills emp, the table of 18.1, from a file. The test has created emp already.
--
-- The file is on Hive's own machine, not on HDFS, and '${emp_file}' is its path. It has emp's
-- columns in their order, with commas between them. An empty field means that there is no value:
--
--   1001,ADEYEMI,DIRECTOR,,2012-03-01,9200,,10

-- 18.2 is not done yet: put your answer in place of this line.
