-- Creates the Hive table extras over the HBase table user_info.
--
--   id     STRING                the row key
--   extra  MAP<STRING, STRING>   the whole family extra_info, whatever its qualifiers are
--
-- The last query then gives a row for each qualifier of that family, in any order, with two
-- columns: the qualifier, and how many users have it.

-- 18.6 is not done yet: put your answer in place of this line.
