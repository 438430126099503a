package hbaselabs.testkit;

import hbaselabs.testkit.internal.config.TestkitOptions;
import hbaselabs.testkit.internal.metering.TestContext;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.opentest4j.TestAbortedException;

/**
 * Resolves {@link Sandbox} and {@link RandomGenerator} parameters, and checks each sandbox for
 * leaks.
 */
final class SandboxExtension implements ParameterResolver, AfterEachCallback, AfterAllCallback {
  private static final Namespace NAMESPACE = Namespace.create(SandboxExtension.class);
  private static final String OWNER_KEY = "sandboxOwner";

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    Class<?> type = parameter.getParameter().getType();
    return type == Sandbox.class || type == RandomGenerator.class;
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    var store = context.getStore(NAMESPACE);
    if (parameter.getParameter().getType() == RandomGenerator.class) {
      return store.computeIfAbsent(
          Random.class, _ -> new Random(TestkitOptions.get().attempt().seed()), Random.class);
    }
    // A lookup also finds the sandbox of an enclosing class. The owner's store closes it.
    store.computeIfAbsent(OWNER_KEY, _ -> context.getUniqueId());
    return store.computeIfAbsent(Sandbox.class, _ -> Sandbox.open(), Sandbox.class);
  }

  /** Runs after the {@code @AfterEach} methods, which may close what {@code @BeforeEach} opened. */
  @Override
  public void afterEach(ExtensionContext context) {
    checkSandbox(context);
  }

  @Override
  public void afterAll(ExtensionContext context) {
    checkSandbox(context);
  }

  private static void checkSandbox(ExtensionContext context) {
    if (context.getExecutionException().isEmpty()
        && context.getUniqueId().equals(context.getStore(NAMESPACE).get(OWNER_KEY))) {
      checkLeaks(context);
      // A task's test does not get here: it is repeated on the local runner.
      if (TestContext.findActive().filter(TestContext::hasUnverifiedBudget).isPresent()) {
        throw new TestAbortedException(
            "The results are right, but the budget was not checked: tasks on YARN are not metered. Run this test on the local runner.");
      }
    }
  }

  private static void checkLeaks(ExtensionContext context) {
    // An injected fault can skip a close(), and that leak would mask what the fault is to reveal.
    if (TestContext.findActive().filter(test -> test.getFaultInjector().hasTarget()).isEmpty()) {
      findSandbox(context).ifPresent(sandbox -> sandbox.cost().assertThat().leftNothingOpen());
    }
  }

  /**
   * Closes the test's sandbox and opens another, for a repetition with the same generated data. Its
   * jobs run on the local runner.
   */
  static TestContext replaceSandbox(ExtensionContext context) throws IOException {
    checkLeaks(context);
    var store = context.getStore(NAMESPACE);
    store.remove(Random.class);
    Objects.requireNonNull(store.remove(Sandbox.class, Sandbox.class)).close();
    store.put(Sandbox.class, Sandbox.open());
    TestContext test = TestContext.findActive().orElseThrow();
    test.requireLocalRunner();
    return test;
  }

  static Optional<Sandbox> findSandbox(ExtensionContext context) {
    return Optional.ofNullable(context.getStore(NAMESPACE).get(Sandbox.class, Sandbox.class));
  }

  static boolean hasGeneratedData(ExtensionContext context) {
    return context.getStore(NAMESPACE).get(Random.class) != null;
  }
}
