package hbaselabs.worker.isolation;

import hbaselabs.testkit.internal.support.ChildFirstClassLoader;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.regex.Pattern;

/** Creates the class loaders of a graded attempt. */
public final class GradingClassLoaders {
  private static final Pattern HARNESS_CLASS =
      Pattern.compile("(hbaselabs\\.(testkit|worker)|org\\.(assertj|junit|opentest4j))\\..*");
  private static final ClassLoader WORKER_LOADER = GradingClassLoaders.class.getClassLoader();

  private GradingClassLoaders() {}

  /**
   * Returns the tests' loader. Among its ancestors is the answer's, which finds no test and no
   * harness.
   */
  public static URLClassLoader createSeparateLoaders(URL tests, URL privateTests, URL answers) {
    var libraryLoader =
        new ClassLoader(WORKER_LOADER) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (HARNESS_CLASS.matcher(name).matches()) {
              throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
          }
        };
    var harnessLoader =
        new ClassLoader(new ChildFirstClassLoader(List.of(answers), libraryLoader)) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            return WORKER_LOADER.loadClass(name);
          }
        };
    return new ChildFirstClassLoader(
        List.of(tests, privateTests), new PrivateClassFileLoader(privateTests, harnessLoader));
  }

  /** For tests with package access to the answer. Only the allowlist then hides them from it. */
  public static URLClassLoader createSharedLoader(URL tests, URL privateTests, URL answers) {
    return new ChildFirstClassLoader(
        List.of(tests, privateTests, answers),
        new PrivateClassFileLoader(privateTests, WORKER_LOADER));
  }
}
