package hbaselabs.testkit;

import hbaselabs.testkit.internal.config.Defaults;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Makes a test class one task of a lab. Its tests run in source order, with a timeout, and fail if
 * they leave a scanner, table or connection open. Use literals for the values: {@code ./lab} reads
 * them from the source.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@MiniHBase
@ExtendWith(TaskExtension.class)
@TestMethodOrder(TaskOrder.class)
public @interface Task {
  /** The task's number in its lab, from 1. */
  int number();

  String title();

  /** Awarded only when every test passes. */
  int points();

  /** The tasks of this lab whose answers this one's answer may call. */
  int[] buildsOn() default {};

  /** For each test, not counting the cluster's start-up. There is no timeout under a debugger. */
  int timeoutSeconds() default Defaults.TIMEOUT_SECONDS;
}
