-- Fills emp, the table of 18.1, from a file. The test has created emp already.
--
-- The file is on Hive's own machine, not on HDFS, and '${emp_file}' is its path. It has emp's
-- columns in their order, with commas between them. An empty field means that there is no value:
--
--   1001,ADEYEMI,DIRECTOR,,2012-03-01,9200,,10

-- BEGIN 18.2
CREATE TEMPORARY TABLE emp_staging (
  empno INT, ename STRING, job STRING, mgr INT, hiredate DATE, sal INT, comm INT, deptno INT)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';

LOAD DATA LOCAL INPATH '${emp_file}' INTO TABLE emp_staging;

INSERT INTO TABLE emp SELECT * FROM emp_staging;
-- END 18.2
