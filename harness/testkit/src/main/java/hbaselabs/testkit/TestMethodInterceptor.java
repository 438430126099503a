package hbaselabs.testkit;

import hbaselabs.testkit.internal.config.Defaults;
import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.diagnostics.TestTimeout;
import hbaselabs.testkit.internal.metering.TestContext;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.AnnotationSupport;

/**
 * Runs each test method with its timeout. A {@link Task}'s tests go through {@link TaskTestRunner}.
 */
final class TestMethodInterceptor implements InvocationInterceptor {
  @Override
  public void interceptTestMethod(
      Invocation<@Nullable Void> invocation,
      ReflectiveInvocationContext<Method> method,
      ExtensionContext context)
      throws Throwable {
    runTest(invocation, context);
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<@Nullable Void> invocation,
      ReflectiveInvocationContext<Method> method,
      ExtensionContext context)
      throws Throwable {
    runTest(invocation, context);
  }

  private static void runTest(Invocation<@Nullable Void> invocation, ExtensionContext context)
      throws Throwable {
    Optional<Task> task = findClassAnnotation(context, Task.class);
    if (task.isPresent()) {
      new TaskTestRunner(context, scaleTimeout(task.get().timeoutSeconds()))
          .run(invocation::proceed);
    } else if (AnnotationSupport.isAnnotated(context.getElement(), Timeout.class)
        || findClassAnnotation(context, Timeout.class).isPresent()) {
      invocation.proceed();
    } else {
      int seconds =
          findClassAnnotation(context, MiniHBase.class)
              .map(MiniHBase::timeoutSeconds)
              .orElse(Defaults.TIMEOUT_SECONDS);
      Throwable thrown =
          TestTimeout.run(invocation::proceed, scaleTimeout(seconds), TestContext::hasYarnJob);
      if (thrown != null) {
        throw thrown;
      }
    }
  }

  private static <A extends Annotation> Optional<A> findClassAnnotation(
      ExtensionContext context, Class<A> type) {
    return AnnotationSupport.findAnnotation(
        context.getRequiredTestClass(), type, context.getEnclosingTestClasses());
  }

  private static Duration scaleTimeout(int seconds) {
    return Duration.ofSeconds(seconds)
        .multipliedBy(
            TestkitOptions.get().usesExternalCluster()
                ? Defaults.EXTERNAL_CLUSTER_TIMEOUT_FACTOR
                : 1);
  }
}
