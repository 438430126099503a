-- Removes three tables from Hive, all stored in HBase. The test has created them.
--
--   users      external, over user_info   HBase keeps the table and its rows
--   emp_copy   managed                    goes from HBase too
--   emp        managed                    HBase keeps the table and its rows

-- 18.7 is not done yet: put your answer in place of this line.
