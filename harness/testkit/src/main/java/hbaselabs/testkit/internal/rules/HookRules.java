package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.Expression;
import java.util.List;

/** Coprocessor hooks that are called, and whose changes have no effect. */
final class HookRules {
  static final List<Rule> RULES =
      List.of(
          Rule.ofCode(
              "mutation-changed-after-write",
              Lesson.COPROCESSORS,
              Evidence::isWrongResult,
              "(Put|Delete)\\.add\\w*\\(.*",
              call -> isInHook(call, "post(Put|Delete)") && isCalledOnParameter(call),
              "calls %s on the client's mutation in a post hook, when it is already written. A cell can be added to it only in a hook that runs before the write, such as prePut."),
          Rule.ofCode(
              "query-changed-after-read",
              Lesson.COPROCESSORS,
              Evidence::isWrongResult,
              "(Get|Scan|Query)\\.(set|add)\\w+\\(.*",
              call -> isInHook(call, "post(GetOp|ScannerOpen)") && isCalledOnParameter(call),
              "calls %s on the client's request in a post hook, when the region has already used it. Change the request in preGetOp or preScannerOpen."));

  private HookRules() {}

  private static boolean isInHook(Expression call, String nameRegex) {
    return call.getMethod().getName().matches(nameRegex);
  }

  private static boolean isCalledOnParameter(Expression call) {
    return call.getReceiver().filter(target -> target.getOrigin().matches("parameter")).isPresent();
  }
}
