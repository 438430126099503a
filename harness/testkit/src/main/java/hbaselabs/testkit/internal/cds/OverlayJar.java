package hbaselabs.testkit.internal.cds;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.constant.ConstantDescs;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.hdfs.server.namenode.EditLogFileOutputStream;

/** Equivalents of a few library files that load faster. They precede the archive's libraries. */
final class OverlayJar {
  static final List<String> DEFAULT_RESOURCES =
      List.of(
          "core-default.xml",
          "hbase-default.xml",
          "hdfs-default.xml",
          "mapred-default.xml",
          "yarn-default.xml");
  static final int EDIT_LOG_PREALLOCATION_BYTES = 16 * 1024;
  private static final String EDIT_LOG_CLASS_FILE =
      "org/apache/hadoop/hdfs/server/namenode/EditLogFileOutputStream.class";

  private OverlayJar() {}

  /** Writes the jar, from the files on this JVM's class path. */
  static void write(Path jar) throws IOException {
    try (var zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry(EDIT_LOG_CLASS_FILE));
      zip.write(reducePreallocation(IOUtils.resourceToByteArray("/" + EDIT_LOG_CLASS_FILE)));
      for (String name : DEFAULT_RESOURCES) {
        URL resource = ClassLoader.getSystemResource(name);
        if (resource != null) {
          zip.putNextEntry(new ZipEntry(name));
          zip.write(removeDocumentation(IOUtils.toString(resource, UTF_8)).getBytes(UTF_8));
        }
      }
    }
  }

  /**
   * The NameNode extends its edit log from a buffer that a static initializer fills byte by byte.
   * The JVM does not compile that loop, so the default of 1 MB takes a quarter of the start-up.
   */
  private static byte[] reducePreallocation(byte[] editLogClass) {
    return ClassFile.of()
        .transformClass(
            ClassFile.of().parse(editLogClass),
            ClassTransform.transformingMethodBodies(
                method -> method.methodName().equalsString(ConstantDescs.CLASS_INIT_NAME),
                (code, element) -> {
                  if (element instanceof ConstantInstruction constant
                      && constant.constantValue() instanceof Integer size
                      && size == EditLogFileOutputStream.MIN_PREALLOCATION_LENGTH) {
                    code.loadConstant(EDIT_LOG_PREALLOCATION_BYTES);
                  } else {
                    code.with(element);
                  }
                }));
  }

  /** Each new Configuration parses these files, and most of their text is descriptions. */
  private static String removeDocumentation(String xml) {
    return xml.replaceAll("(?s)\\s*(<!--.*?-->|<description>.*?</description>)", "");
  }
}
