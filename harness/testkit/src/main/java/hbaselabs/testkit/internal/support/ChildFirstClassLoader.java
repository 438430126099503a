package hbaselabs.testkit.internal.support;

import hbaselabs.testkit.internal.config.GradingMode;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Defines its own copy of each selected class that its URLs hold, instead of the parent's. */
public final class ChildFirstClassLoader extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  private final List<URL> urls;
  private final Predicate<String> isChildFirst;

  public ChildFirstClassLoader(List<URL> urls, ClassLoader parent) {
    this(urls, parent, _ -> true);
  }

  /** Delegates to the parent first for each class name that {@code isChildFirst} rejects. */
  public ChildFirstClassLoader(List<URL> urls, ClassLoader parent, Predicate<String> isChildFirst) {
    super(urls.toArray(URL[]::new), parent);
    this.urls = List.copyOf(urls);
    this.isChildFirst = isChildFirst;
  }

  /** Returns the jar or directory from which a class was loaded. */
  public static URL getCodeLocation(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      Class<?> own = isChildFirst.test(name) ? findOwnClass(name) : null;
      return own != null ? own : super.loadClass(name, resolve);
    }
  }

  /** In grading, an attempt's classes come from memory, whatever is on disk by now. */
  private @Nullable Class<?> findOwnClass(String name) throws ClassNotFoundException {
    for (URL url : urls) {
      byte[] bytes = GradingMode.findApprovedClasses(url).orElse(Map.of()).get(name);
      if (bytes != null) {
        return defineClass(name, bytes, 0, bytes.length, new CodeSource(url, (CodeSigner[]) null));
      }
    }
    return findResource(name.replace('.', '/') + ".class") != null ? findClass(name) : null;
  }

  @Override
  public @Nullable URL getResource(String name) {
    URL resource = findResource(name);
    return resource != null ? resource : super.getResource(name);
  }

  /** In grading, a file that appears in an attempt's class directory is not found. */
  @Override
  public @Nullable URL findResource(String name) {
    return isHidden(name) ? null : super.findResource(name);
  }

  @Override
  public Enumeration<URL> findResources(String name) throws IOException {
    return isHidden(name) ? Collections.emptyEnumeration() : super.findResources(name);
  }

  private boolean isHidden(String resourceName) {
    String className = resourceName.replace(".class", "").replace('/', '.');
    return GradingMode.isEnabled()
        && urls.stream()
            .map(GradingMode::findApprovedClasses)
            .allMatch(classes -> classes.isPresent() && !classes.get().containsKey(className));
  }
}
