-- The test has made two external tables over HBase tables:
--
--   emp    (empno, ename, job, mgr, hiredate, sal, comm, deptno)
--   dept   (deptno, dname)
--
-- The last query here gives a row for every department, in any order, with three columns: its
-- dname, how many employees it has, and the sum of their sal and comm. Many have no comm. A
-- department with no employees has 0 and 0.

-- 18.4 is not done yet: put your answer in place of this line.
