package hbaselabs.testkit;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Gives the likely cause of an exception in this test, or in any test of this task. */
@Target({ElementType.METHOD, ElementType.TYPE})
@Retention(RetentionPolicy.RUNTIME)
@Repeatable(IfThrown.Container.class)
public @interface IfThrown {
  /** The exception, or any of its causes. */
  Class<? extends Throwable> type();

  /** A substring that its message must contain. */
  String containing() default "";

  /** The cause, in HBase's terms. */
  String say();

  /** The container of repeated annotations. */
  @Target({ElementType.METHOD, ElementType.TYPE})
  @Retention(RetentionPolicy.RUNTIME)
  @interface Container {
    IfThrown[] value();
  }
}
