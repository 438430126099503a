package hbaselabs.testkit;

import hbaselabs.testkit.internal.config.Defaults;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.parallel.ResourceLock;

/**
 * Lets a class's tests take a {@link Sandbox}, and a {@link java.util.random.RandomGenerator}
 * seeded by {@code -Dlab.seed}, as parameters. The cluster starts when the first test asks for a
 * sandbox, and runs until the JVM exits. These tests run one at a time, since cost is per test.
 *
 * <p>Each test has a timeout, and fails if it leaves a scanner, table or connection open.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith({SandboxExtension.class, TestMethodInterceptor.class})
@ResourceLock("hbaselabs.cluster")
public @interface MiniHBase {
  /**
   * For each test, not counting the cluster's start-up. There is no timeout under a debugger, and
   * JUnit's {@link org.junit.jupiter.api.Timeout} replaces this one.
   */
  int timeoutSeconds() default Defaults.TIMEOUT_SECONDS;
}
