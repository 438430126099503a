-- Creates the Hive table users over the HBase table user_info, which exists and has rows.
--
--   id    STRING   the row key
--   name  STRING   base_info:name
--   age   INT      base_info:age, stored as text
--   city  STRING   extra_info:city

-- 18.3 is not done yet: put your answer in place of this line.
