package hbaselabs.testkit.internal.cds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.server.namenode.EditLogFileOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class OverlayJarTest {
  @AutoClose private URLClassLoader loader;

  @BeforeEach
  void putOverlayBeforeLibraries(@TempDir Path directory) throws IOException {
    Path jar = directory.resolve("overlay.jar");
    OverlayJar.write(jar);
    List<URL> classPath = new ArrayList<>(List.of(jar.toUri().toURL()));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      classPath.add(Path.of(entry).toUri().toURL());
    }
    loader =
        new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }

  private static Map<String, String> readProperties(URL resource) {
    var configuration = new Configuration(false);
    configuration.addResource(resource);
    Map<String, String> properties = new TreeMap<>();
    configuration.forEach(entry -> properties.put(entry.getKey(), entry.getValue()));
    return properties;
  }

  @ParameterizedTest
  @FieldSource("hbaselabs.testkit.internal.cds.OverlayJar#DEFAULT_RESOURCES")
  void keepsEveryDefaultInHalfTheBytes(String name) throws IOException {
    URL original = ClassLoader.getSystemResource(name);
    URL copy = loader.getResource(name);

    assertThat(readProperties(copy)).hasSizeGreaterThan(100).isEqualTo(readProperties(original));
    assertThat(IOUtils.toByteArray(copy)).hasSizeLessThan(IOUtils.toByteArray(original).length / 2);
  }

  @Test
  void reducesEditLogBuffer() throws ReflectiveOperationException {
    Class<?> patched = loader.loadClass(EditLogFileOutputStream.class.getName());

    var buffer = (ByteBuffer) FieldUtils.readStaticField(patched, "fill", true);

    assertThat(buffer.capacity()).isEqualTo(OverlayJar.EDIT_LOG_PREALLOCATION_BYTES);
  }
}
