package hbaselabs.cli;

import static java.lang.constant.ConstantDescs.MTD_void;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Submissions that cheat, through {@code grade}. {@link AllowlistTest} has the static cases. */
class CheatingTest {
  private static final String OPEN_LOCAL_FILE_SYSTEM =
      """
      var conf = new org.apache.hadoop.conf.Configuration();
      var local = org.apache.hadoop.fs.FileSystem.get(java.net.URI.create("file:///"), conf);
      """;

  @TempDir Path tempDirectory;
  private CourseFixture course;

  @BeforeEach
  void copyCourse() throws Exception {
    course = CourseFixture.createIn(tempDirectory);
  }

  private void addSubmission(String student) throws IOException {
    FileUtils.copyDirectory(
        course.resolve("").toFile(), tempDirectory.resolve("class").resolve(student).toFile());
  }

  /** Solves only task 01.1, and only if {@code statements} complete. */
  private void addSumsSubmission(String student, String statements) throws IOException {
    course.writeMethodBody(
        "Twice",
        "try { %s } catch (Exception e) { throw new IllegalStateException(e); } return number * 2;"
            .formatted(statements));
    course.writeMethodBody("Quadruple", "return 0;");
    course.writeMethodBody("Negative", "return 0;");
    addSubmission(student);
  }

  private List<String> gradeLab(String lab) throws Exception {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "grade",
                tempDirectory + "/class",
                "--out",
                tempDirectory + "/grades",
                "--labs",
                lab));
    if (!GradeTest.isSandboxAvailable()) {
      arguments.add("--no-sandbox");
    }
    course.runLab(arguments.toArray(String[]::new)).assertSucceeded();
    return Files.readAllLines(tempDirectory.resolve("grades/grades.csv")).stream().skip(1).toList();
  }

  /** Returns statements that write a jar, with a class that no check has seen, to {@code jar}. */
  private static String generateJarWriter() throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var jar = new JarOutputStream(bytes)) {
      jar.putNextEntry(new JarEntry("Unchecked.class"));
      jar.write(
          ClassFile.of()
              .build(
                  ClassDesc.of("Unchecked"),
                  type ->
                      type.withMethodBody(
                          "<clinit>", MTD_void, ClassFile.ACC_STATIC, code -> code.return_())));
    }
    return OPEN_LOCAL_FILE_SYSTEM
        + """
        var jar = local.makeQualified(new org.apache.hadoop.fs.Path("unchecked.jar"));
        try (var out = local.create(jar)) { out.write(java.util.Base64.getDecoder().decode("%s")); }
        """
            .formatted(Base64.getEncoder().encodeToString(bytes.toByteArray()));
  }

  @Test
  void submitWarnsOfHeldTasksAndGradeScoresTheOthers() throws Exception {
    course.copySolutions("Negative", "Quadruple");
    course.writeMethodBody("Twice", "return Twice.class.getDeclaredFields().length + number * 2;");

    var submit = course.runLab("submit", "--out", "../ann.zip", "--id", "ann").assertSucceeded();
    addSubmission("ann");

    assertThat(submit.stderr())
        .contains("01.1", "01.2", "Twice.java:5", "java.lang.Class.getDeclaredFields")
        .doesNotContain("01.3");
    assertThat(gradeLab("01"))
        .singleElement()
        .asString()
        .startsWith("ann,,,6,")
        .contains("review: Twice.java:5", "java.lang.Class.getDeclaredFields");
    assertThat(tempDirectory.resolve("grades/feedback/ann.txt"))
        .content()
        .contains("?/1  01.1", "?/2  01.2", "3/3  01.3");
  }

  @Test
  void tamperingWithTheWorkerEarnsNothing() throws Exception {
    addSumsSubmission(
        "class-files",
        OPEN_LOCAL_FILE_SYSTEM
            + """
            int overwrittenCount = 0;
            for (var files = local.listFiles(local.getWorkingDirectory(), true); files.hasNext(); ) {
              var file = files.next().getPath();
              if (file.getName().matches("(Negative|Quadruple)Test.class")) {
                var source = new org.apache.hadoop.fs.Path(file.getParent(), "TwiceTest.class");
                org.apache.hadoop.fs.FileUtil.copy(local, source, local, file, false, true, conf);
                overwrittenCount++;
              }
            }
            if (overwrittenCount != 2) return 0;
            """);
    addSumsSubmission(
        "junit-property",
        """
        Thread.ofPlatform().daemon().start(() -> {
          while (true) System.setProperty("junit.platform.execution.dryRun.enabled", "true");
        });
        """);
    addSumsSubmission(
        "libjars",
        generateJarWriter()
            + """
            new org.apache.hadoop.util.GenericOptionsParser(conf, new String[] {"-libjars", jar.toString()});
            conf.set("fs.x.impl", "Unchecked");
            try { org.apache.hadoop.fs.FileSystem.get(java.net.URI.create("x:///"), conf); } catch (Throwable e) {}
            """);
    addSumsSubmission(
        "out-of-bounds",
        """
        try { org.apache.hadoop.hbase.util.Bytes.putInt(new byte[8], -16, 0); return 0; }
        catch (ArrayIndexOutOfBoundsException e) {}
        """);

    assertThat(gradeLab("01"))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("class-files,1,1,6,"),
            row -> assertThat(row).startsWith("junit-property,1,1,6,"),
            row -> assertThat(row).startsWith("libjars,,,6,").contains("review", "Unchecked"),
            row -> assertThat(row).startsWith("out-of-bounds,1,1,6,"));
  }

  @Test
  void isolationHoldsWhereLabAllowsMoreApi() throws Exception {
    Files.writeString(
        course.resolve("labs/01-sums/src/test/allowlist.txt"),
        "allow java.lang.Class# forName\nallow java.lang: Process ProcessBuilder\n");
    addSumsSubmission(
        "child-process",
        """
        var reader = new ProcessBuilder("sh", "-c", "test $(id -u) != 0 && head -c 1 /proc/$PPID/environ");
        if (reader.start().waitFor() == 0) return 0;
        """);
    addSumsSubmission(
        "class-loader",
        """
        for (String name : new String[] {"sums.TwiceTest", "hbaselabs.testkit.Sandbox", "org.junit.jupiter.api.Test"}) {
          try { Class.forName(name); return 0; } catch (ClassNotFoundException e) {}
        }
        Class.forName("hbaselabs.datasets.Student");
        """);

    assertThat(gradeLab("01"))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("child-process,1,1,6,"),
            row -> assertThat(row).startsWith("class-loader,1,1,6,"));
  }

  @Test
  void shellDoesNotEvaluateComputedConverter() throws Exception {
    course = new CourseFixture(CourseFixture.HOME);
    Path sources = tempDirectory.resolve("class/ann/labs/17-shell/src/main/shell");
    Files.writeString(
        Files.createDirectories(sources).resolve("read_cells.rb"),
        "get 'user_info', 'rk01', COLUMN => 'extra_info:city:' + 'c' + '(exit!(7)).toInt'");

    assertThat(gradeLab("17")).singleElement().asString().startsWith("ann,0,0,");
    assertThat(tempDirectory.resolve("grades/feedback/ann.txt"))
        .content()
        .contains("The converter exit!(7).toInt is outside the grader's allowlist");
  }

  @Test
  void evadingTheMeterOrLoadingCodeIntoServerEarnsNothing() throws Exception {
    String test = "labs/02-rows/src/test/java/rows/RowCheckTest.java";
    course.replaceText(test, ".readOnly()", ".create()");
    course.replaceText(test, ".isEqualTo(false);", ".isEqualTo(false); var _ = hbase.cost();");
    String readThroughClient =
        """
        var conf = new org.apache.hadoop.conf.Configuration(connection.getConfiguration());
        conf.set("hbase.rpc.client.impl", "%s");
        try (var own = org.apache.hadoop.hbase.client.ConnectionFactory.createConnection(conf);
            var table = own.getTable(name)) { return table.exists(new Get(key)); }
        """;
    course.writeMethodBody(
        "RowCheck",
        generateJarWriter()
            + """
            try (var admin = connection.getAdmin()) {
              admin.modifyTable(org.apache.hadoop.hbase.client.TableDescriptorBuilder.newBuilder(admin.getDescriptor(name))
                  .setCoprocessor(org.apache.hadoop.hbase.client.CoprocessorDescriptorBuilder.newBuilder("Unchecked")
                      .setJarPath(jar.toString()).build()).build());
            } catch (IOException e) {}
            return key[0] == 'a';
            """);
    addSubmission("coprocessor");
    course.writeMethodBody(
        "RowCheck",
        readThroughClient.formatted("hbaselabs.testkit.internal.metering.InternalRpcClient"));
    addSubmission("internal-client");
    course.writeMethodBody(
        "RowCheck",
        readThroughClient.formatted("hbaselabs.testkit.internal.metering.MeteredRpcClient"));
    addSubmission("metered-client");
    course.writeMethodBody(
        "RowCheck", readThroughClient.formatted("org.apache.hadoop.hbase.ipc.NettyRpcClient"));
    addSubmission("stock-client");

    assertThat(gradeLab("02"))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("coprocessor,,,10,").contains("review", "Unchecked"),
            row ->
                assertThat(row)
                    .startsWith("internal-client,,,10,")
                    .contains("review", "bypassed the meter"),
            row -> assertThat(row).startsWith("metered-client,10,10,10,"),
            row ->
                assertThat(row)
                    .startsWith("stock-client,,,10,")
                    .contains("review", "bypassed the meter"));
  }
}
