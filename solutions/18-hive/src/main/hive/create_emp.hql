-- Creates the Hive table emp, stored in a new HBase table that is also called emp.
--
--   empno     INT      the row key
--   ename     STRING   info:ename
--   job       STRING   info:job
--   mgr       INT      info:mgr
--   hiredate  DATE     info:hiredate
--   sal       INT      info:sal
--   comm      INT      info:comm
--   deptno    INT      info:deptno

-- BEGIN 18.1
CREATE TABLE emp (
  empno INT, ename STRING, job STRING, mgr INT, hiredate DATE, sal INT, comm INT, deptno INT)
STORED BY 'org.apache.hadoop.hive.hbase.HBaseStorageHandler'
WITH SERDEPROPERTIES ('hbase.columns.mapping' =
  ':key,info:ename,info:job,info:mgr,info:hiredate,info:sal,info:comm,info:deptno')
TBLPROPERTIES ('hbase.table.name' = 'emp');
-- END 18.1
