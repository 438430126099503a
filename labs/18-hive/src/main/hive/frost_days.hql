-- Creates the Hive table weather over the HBase table weather, which Java code has written.
--
--   id        STRING   the row key, such as Seattle#2014-02-06
--   temp_min  INT      w:temp_min, a 4-byte int in tenths of a degree
--   kind      STRING   w:weather, text
--
-- The last query then gives id and temp_min, in any order, for the days of February 2014 on which
-- temp_min in Seattle was below 0.

-- 18.5 is not done yet: put your answer in place of this line.
