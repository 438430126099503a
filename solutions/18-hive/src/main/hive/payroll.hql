-- The test has made two external tables over HBase tables:
--
--   emp    (empno, ename, job, mgr, hiredate, sal, comm, deptno)
--   dept   (deptno, dname)
--
-- The last query here gives a row for every department, in any order, with three columns: its
-- dname, how many employees it has, and the sum of their sal and comm. Many have no comm. A
-- department with no employees has 0 and 0.

-- BEGIN 18.4
SELECT d.dname,
       COUNT(e.empno) AS staff,
       COALESCE(SUM(e.sal + COALESCE(e.comm, 0)), 0) AS pay
FROM dept d LEFT JOIN emp e ON d.deptno = e.deptno
GROUP BY d.deptno, d.dname;
-- END 18.4
