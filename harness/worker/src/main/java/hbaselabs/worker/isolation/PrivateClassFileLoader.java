package hbaselabs.worker.isolation;

import hbaselabs.testkit.internal.config.GradingMode;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the class files of private tests, which in grading are only in memory, for the testkit and
 * for no other caller. The testkit reads them to order the tests and to find the code that each
 * calls. This loader defines no class.
 */
final class PrivateClassFileLoader extends ClassLoader {
  private final Map<String, byte[]> classFiles;

  /** {@code directory} is the location for which the classes were approved. */
  PrivateClassFileLoader(URL directory, ClassLoader parent) {
    super(parent);
    classFiles = GradingMode.findApprovedClasses(directory).orElseThrow();
  }

  @Override
  protected @Nullable URL findResource(String name) {
    byte[] bytes = classFiles.get(name.replaceFirst("\\.class$", "").replace('/', '.'));
    if (bytes == null || !isCalledByTestkit()) {
      return null;
    }
    try {
      return URL.of(URI.create("memory:class"), createHandler(bytes));
    } catch (MalformedURLException e) {
      throw new IllegalStateException(e);
    }
  }

  private static boolean isCalledByTestkit() {
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(frames ->
            frames
                .map(StackWalker.StackFrame::getDeclaringClass)
                .filter(type -> type != Class.class && !ClassLoader.class.isAssignableFrom(type))
                .findFirst())
        .filter(caller -> getSystemClassLoader().equals(caller.getClassLoader()))
        .filter(caller -> caller.getName().startsWith("hbaselabs.testkit."))
        .isPresent();
  }

  private static URLStreamHandler createHandler(byte[] bytes) {
    return new URLStreamHandler() {
      @Override
      protected URLConnection openConnection(URL location) {
        return new URLConnection(location) {
          @Override
          public void connect() {}

          @Override
          public InputStream getInputStream() {
            return new ByteArrayInputStream(bytes);
          }
        };
      }
    };
  }
}
