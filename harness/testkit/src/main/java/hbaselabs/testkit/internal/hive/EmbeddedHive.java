package hbaselabs.testkit.internal.hive;

import static org.apache.commons.lang3.reflect.ConstructorUtils.invokeConstructor;
import static org.apache.commons.lang3.reflect.MethodUtils.invokeMethod;
import static org.apache.commons.lang3.reflect.MethodUtils.invokeStaticMethod;

import hbaselabs.testkit.internal.cluster.JobLocalFileSystem;
import hbaselabs.testkit.internal.hive.HiveMessage.Reply;
import hbaselabs.testkit.internal.support.PropertyFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.conf.Configuration;

/** Drives Hive as its CLI does. It uses reflection, since the testkit is compiled without Hive. */
final class EmbeddedHive {
  private static final String DEFAULT_DATABASE = "default";

  private final ClassLoader loader;
  private final Path directory;
  private final Map<String, String> hiveProperties = PropertyFiles.load("hive.properties");
  private final Class<?> sessionStateClass;
  private final Object metastore;

  /** Starts the metastore, which takes seconds and needs no cluster. */
  EmbeddedHive(ClassLoader loader, Path directory) throws IOException {
    this.loader = loader;
    this.directory = directory;
    Thread.currentThread().setContextClassLoader(loader);

    try {
      sessionStateClass = loadHiveClass("ql.session.SessionState");
      // This client has no storage handler, so dropping a table leaves its HBase table.
      metastore =
          invokeConstructor(
              loadHiveClass("metastore.HiveMetaStoreClient"), createHiveConf(Map.of()));
    } catch (ReflectiveOperationException e) {
      throw new IOException("Hive could not start", e);
    }
  }

  /** Closes the previous session, if there is one, and drops all tables. */
  void closeSession() throws ReflectiveOperationException {
    Object previousSession = invokeStaticMethod(sessionStateClass, "get");
    if (previousSession != null) {
      invokeMethod(previousSession, "close");
    }
    Thread.currentThread().setContextClassLoader(loader);
    dropAllTables();
  }

  Reply startSession(Map<String, String> cluster) throws ReflectiveOperationException {
    invokeStaticMethod(
        sessionStateClass, "start", invokeConstructor(sessionStateClass, createHiveConf(cluster)));
    return Reply.DONE;
  }

  private void dropAllTables() throws ReflectiveOperationException {
    for (Object database : (List<?>) invokeMethod(metastore, "getAllDatabases")) {
      for (Object table : (List<?>) invokeMethod(metastore, "getAllTables", database)) {
        invokeMethod(metastore, "dropTable", database, table, false, true);
      }
      if (!database.equals(DEFAULT_DATABASE)) {
        invokeMethod(metastore, "dropDatabase", database, false, true, true);
      }
    }
    FileUtils.deleteQuietly(directory.resolve("warehouse").toFile());
  }

  /** Returns a query's header and rows, or else what a command such as SET prints. */
  Reply executeInConsole(String statement) throws ReflectiveOperationException {
    var buffer = new ByteArrayOutputStream();
    var out = new PrintStream(buffer, true, StandardCharsets.UTF_8);
    FieldUtils.writeField(invokeStaticMethod(sessionStateClass, "get"), "out", out);
    Reply reply = execute(statement, /* includeHeader= */ true);
    return reply.error() == null && reply.rows() == null
        ? Reply.ofRows(buffer.toString(StandardCharsets.UTF_8).lines().toList())
        : reply;
  }

  Reply execute(String statement) throws ReflectiveOperationException {
    return execute(statement, /* includeHeader= */ false);
  }

  private Reply execute(String statement, boolean includeHeader)
      throws ReflectiveOperationException {
    Object configuration = invokeMethod(invokeStaticMethod(sessionStateClass, "get"), "getConf");
    String[] words = statement.split("\\s+", -1);
    Object processor =
        invokeStaticMethod(
            loadHiveClass("ql.processors.CommandProcessorFactory"), "get", words, configuration);
    // Commands such as SET have their own processors, which take the text after the first word.
    boolean isSql = loadHiveClass("ql.IDriver").isInstance(processor);
    try {
      Object response =
          invokeMethod(
              processor, "run", isSql ? statement : statement.substring(words[0].length()).strip());
      if ((int) invokeMethod(response, "getResponseCode") != 0) {
        return Reply.failed(String.valueOf(invokeMethod(response, "getErrorMessage")));
      }
      return isSql && invokeMethod(processor, "getFetchTask") != null
          ? Reply.ofRows(fetchRows(processor, includeHeader))
          : Reply.DONE;
    } finally {
      invokeMethod(processor, "close");
    }
  }

  private static List<String> fetchRows(Object driver, boolean includeHeader)
      throws ReflectiveOperationException {
    List<String> rows = new ArrayList<>();
    if (includeHeader) {
      var header = new StringJoiner("\t");
      for (Object field :
          (List<?>) invokeMethod(invokeMethod(driver, "getSchema"), "getFieldSchemas")) {
        header.add((String) invokeMethod(field, "getName"));
      }
      rows.add(header.toString());
    }
    boolean hasMoreRows = true;
    while (hasMoreRows) {
      List<String> batch = new ArrayList<>();
      hasMoreRows = (boolean) invokeMethod(driver, "getResults", batch);
      rows.addAll(batch);
    }
    return rows;
  }

  private Configuration createHiveConf(Map<String, String> cluster)
      throws ReflectiveOperationException {
    var configuration = (Configuration) invokeConstructor(loadHiveClass("conf.HiveConf"));
    cluster.forEach(configuration::set);
    hiveProperties.forEach(configuration::set);
    JobLocalFileSystem.installIn(configuration);
    return configuration;
  }

  private Class<?> loadHiveClass(String name) throws ClassNotFoundException {
    return loader.loadClass("org.apache.hadoop.hive." + name);
  }
}
