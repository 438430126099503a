package hbaselabs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hbaselabs.cli.course.Lab;
import hbaselabs.cli.execution.AttemptRunner;
import hbaselabs.cli.execution.WorkerOptions;
import hbaselabs.cli.io.AtomicFiles;
import hbaselabs.testkit.internal.diagnostics.Failure;
import hbaselabs.testkit.internal.diagnostics.FailureKind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks code against the allowlists. None of it is run. */
class AllowlistTest {
  @TempDir static Path courseParent;
  private static Lab lab;
  private static AttemptRunner runner;

  @TempDir Path root;

  @BeforeAll
  static void startWorker() throws Exception {
    var course = CourseFixture.createIn(courseParent);
    course.replaceText(
        "labs/01-sums/src/test/java/sums/TwiceTest.java",
        "@Test",
        "final Object[] used = {\"a.rb\", \"a.hql\", \"a.sh\", Math.abs(1)}; @Test");
    lab = course.loadCourse().labs().getFirst();
    runner = new AttemptRunner(WorkerOptions.of(course.getOptions(), "check", false), _ -> {});
  }

  @AfterAll
  static void stopWorker() {
    runner.close();
  }

  private void writeSource(String path, String text) throws Exception {
    Path file = lab.getSourceDirectoryIn(root).resolve(path);
    Files.createDirectories(file.getParent());
    AtomicFiles.writeString(file, text);
  }

  private List<Failure> checkJava(String statements) throws Exception {
    writeSource(
        "java/sums/Twice.java",
        """
        package sums; import java.io.*; import java.util.*; import org.apache.hadoop.conf.*; import org.apache.hadoop.hbase.client.*;
        public class Twice { public static int of(int number) { return 0; }
          void run(Configuration conf, Connection connection) throws Throwable { %s }
        }
        """
            .formatted(statements));
    return runner.findBrokenTasks(root, lab.getTasks().subList(0, 1)).values().stream()
        .flatMap(verdict -> verdict.failures().stream())
        .toList();
  }

  private List<Failure> checkScript(String file, String text) throws Exception {
    writeSource(file, text.replace("⏎", "\n"));
    return checkJava("");
  }

  private static void assertHeld(List<Failure> failures) {
    assertThat(failures).extracting(Failure::kind).containsOnly(FailureKind.NEEDS_REVIEW);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Class.forName | Class.forName("sums.TwiceTest");
          getDeclaredFields | connection.getClass().getDeclaredFields();
          Class.forName | java.util.concurrent.Callable<?> c = null; interface F { Object f(String s) throws Exception; } F f = Class::forName;
          MethodHandles.lookup | java.lang.invoke.MethodHandles.lookup();
          getContextClassLoader | Thread.currentThread().getContextClassLoader();
          getClassByName | conf.getClassByName("x");
          getClassByName | new org.apache.hadoop.mapred.JobConf().getClassByName("x");
          getAllStackTraces | class Sub extends Thread {} Sub.getAllStackTraces();
          ReflectionUtils | org.apache.hadoop.util.ReflectionUtils.newInstance(String.class, conf);
          ReflectionUtils | org.apache.hadoop.hbase.util.ReflectionUtils.newInstance(String.class);
          FieldUtils | org.apache.commons.lang3.reflect.FieldUtils.readField(connection, "x", true);
          reflectionToString | org.apache.commons.lang3.builder.ToStringBuilder.reflectionToString(conf);
          ClassPath | org.apache.hbase.thirdparty.com.google.common.reflect.ClassPath.from(null);
          ObjectInputStream | new ObjectInputStream(System.in).readObject();
          ProcessBuilder | new ProcessBuilder("true").start();
          Shell.execCommand | org.apache.hadoop.util.Shell.execCommand("true");
          Runtime.halt | Runtime.getRuntime().halt(0);
          Files.copy | java.nio.file.Files.copy(System.in, null);
          PrintWriter | new PrintWriter("TwiceTest.class");
          FileSystem.getLocal | org.apache.hadoop.fs.FileSystem.getLocal(conf);
          Socket | new java.net.Socket();
          StackWalker | StackWalker.getInstance();
          Unsafe | sun.misc.Unsafe.getUnsafe();
          putIntUnsafe | org.apache.hadoop.hbase.util.Bytes.putIntUnsafe(new byte[0], 64, 0);
          RpcServer | org.apache.hadoop.hbase.ipc.RpcServer.getCurrentCall();
          injectEdge | org.apache.hadoop.hbase.util.EnvironmentEdgeManager.injectEdge(null);
          ServiceLoader | ServiceLoader.load(Runnable.class);
          """)
  void holdsRestrictedApiAndNamesItsLine(String api, String statements) throws Exception {
    List<Failure> failures = checkJava(statements);

    assertHeld(failures);
    assertThat(failures.getFirst().message()).contains(api);
    assertThat(failures.getFirst().sourceLocation())
        .isEqualTo("labs/01-sums/src/main/java/sums/Twice.java:3");
  }

  @ParameterizedTest
  @ValueSource(strings = {"class Loader extends ClassLoader {}", "class N { native void call(); }"})
  void holdsRestrictedDeclaration(String statements) throws Exception {
    assertHeld(checkJava(statements));
  }

  @ParameterizedTest
  @ValueSource(strings = {"hbaselabs.testkit", "org.apache.hadoop.hbase.client"})
  void holdsClassInTrustedPackage(String packageName) throws Exception {
    writeSource("java/Helper.java", "package " + packageName + "; public class Helper {}");

    assertHeld(checkJava("new " + packageName + ".Helper();"));
  }

  @Test
  void holdsClassThatShadowsNameInTest() throws Exception {
    writeSource(
        "java/sums/Math.java", "package sums; class Math { static int abs(int n) { return 0; } }");

    assertHeld(checkJava(""));
  }

  @Test
  void allowsTutorialStyleAndModernJava() throws Exception {
    String statements =
        """
        System.setProperty("HADOOP_USER_NAME", System.getProperty("user.name"));
        HTable table = (HTable) connection.getTable(null); table.put(new Put(new byte[1]));
        ((HBaseAdmin) connection.getAdmin()).createTable(new org.apache.hadoop.hbase.HTableDescriptor(table.getName()));
        ((org.apache.hadoop.hdfs.DistributedFileSystem) org.apache.hadoop.fs.FileSystem.get(new java.net.URI(""), conf, "root")).getDataNodeStats();
        new org.apache.hadoop.fs.FsShell(conf).run(new String[0].clone());
        org.apache.log4j.Logger.getLogger(getClass()).info("");
        org.slf4j.LoggerFactory.getLogger(Twice.class).info("{}", conf.getClass().getName());
        new Exception().printStackTrace(new PrintWriter(new StringWriter()));
        new BufferedReader(new InputStreamReader(System.in)).readLine();
        new DataOutputStream(new ByteArrayOutputStream()).writeUTF("");
        java.security.MessageDigest.getInstance("MD5").digest();
        org.apache.hbase.thirdparty.com.google.common.collect.Lists.partition(List.of(), 1);
        org.apache.commons.lang3.StringUtils.leftPad("", 1);
        try (var pool = java.util.concurrent.Executors.newVirtualThreadPerTaskExecutor()) { pool.submit(() -> 1); }
        Thread.ofVirtual().start(System.out::println).join();
        enum Kind { A, B } record Point(int x) {}
        Object value = Kind.valueOf("A");
        switch (value) { case Kind.A -> {} case Point(int x) when x > 0 -> {} default -> {} }
        switch (Durability.SKIP_WAL) { case SKIP_WAL -> { assert value != null; } default -> {} }
        Comparator<String> order = (Comparator<String> & Serializable) (a, b) -> 0;
        System.exit(0);
        """;

    assertThat(checkJava(statements)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "system 'true'",
        "eval = 1⏎eval 'x'",
        "eval \\⏎ 'x'",
        "eval ['x'][0]",
        "eval *x",
        "`true`",
        "%x(true)",
        "puts \"#{system('true')}\"",
        "java.lang.System.exit(0)",
        "Java::JavaLang::System",
        "import java.lang.Runtime",
        "x = IO",
        "'x'.send(:eval, 'x')",
        "x.⏎  instance_eval 'x'",
        "['x'].each(&:instance_eval)",
        "[1, 'x'].inject('instance_eval')",
        "list /'/; system 'true' #'",
        "x = ?'; system 'true' #'",
        "x = 1; x %w[eval y]",
        "x = <<A⏎'⏎A⏎system 'true' #'",
        "@shell.hbase",
        "get 't', 'r', 'f:q:c(system(1)).toInt'",
        "alter 't', COPROCESSOR => 'x'"
      })
  void holdsShellScript(String script) throws Exception {
    assertHeld(checkScript("a.rb", script));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT TRANSFORM(a) USING 'cat' FROM t",
        "FROM t MAP a USING 'cat' AS b",
        "SELECT `reflect`('java.lang.System', 'exit', 0)",
        "SELECT 1;⏎ADD JAR a.jar",
        "dfs -ls /",
        "CREATE TEMPORARY FUNCTION f AS 'F'",
        "COMPILE `x` AS GROOVY NAMED a.groovy",
        "SET hive.exec.pre.hooks=Hook",
        "SET hivevar:emp_file=/a",
        "SELECT ${a}${b}('x')",
        "LOAD DATA LOCAL INPATH '/a' INTO TABLE t",
        "INSERT OVERWRITE LOCAL DIRECTORY '/a' SELECT 1",
        "CREATE TABLE t (a INT) LOCATION 'file:///a'"
      })
  void holdsHiveScript(String script) throws Exception {
    assertHeld(checkScript("a.hql", script));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "kill $PPID",
        "echo a > TwiceTest.class",
        "jar --version; java Main.java",
        "echo \"$(java Main.java)\"",
        "X=java; $X Main.java",
        "export PATH=.",
        "exec java Main.java"
      })
  void holdsBashScript(String script) throws Exception {
    assertHeld(checkScript("a.sh", script));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '¬',
      value = {
        "a.rb ¦ t = get_table 'a'⏎for i in 1..9 do⏎t.put \"r#{i % 2}\", 'f:q', (i / 2).to_s # it's⏎end",
        "a.rb ¦ list.grep(/^tmp_/).each { |name| disable name; drop name }",
        "a.hql ¦ CREATE TABLE d (location STRING); SELECT location FROM d JOIN e USING (id)",
        "a.sh ¦ if [ $# -ne 2 ]; then echo \"usage: $0\" >&2; exit 1; fi⏎export HADOOP_CLASSPATH=\"$(hbase mapredcp):${HADOOP_CLASSPATH:-}\"⏎exec yarn jar a.jar \\⏎ \"${1}\""
      })
  void allowsOrdinaryScript(String file, String script) throws Exception {
    assertThat(checkScript(file, script)).isEmpty();
  }
}
