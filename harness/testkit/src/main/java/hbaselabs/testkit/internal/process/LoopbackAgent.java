package hbaselabs.testkit.internal.process;

import static java.lang.constant.ConstantDescs.CD_boolean;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeModel;
import java.lang.classfile.MethodModel;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The Java agent of each Hadoop JVM that a test starts. It rewrites every bind address to loopback,
 * since YARN's shuffle handler and application master have no option for that, and halts the JVM
 * when the test's JVM exits.
 */
public final class LoopbackAgent implements ClassFileTransformer {
  private static final String NET_CLASS = "sun.nio.ch.Net";
  private static final String BIND_DESCRIPTOR =
      "(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;Ljava/net/InetAddress;I)V";
  private static final int ADDRESS_PARAMETER = 2;
  private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

  private volatile boolean rewroteBind;

  private LoopbackAgent() {}

  /** Called by the JVM. {@code parentPid} is the process id of the test's JVM. */
  public static void premain(String parentPid, Instrumentation instrumentation) throws Exception {
    Thread.ofPlatform()
        .name("parent-monitor")
        .daemon()
        .start(() -> haltAfterExitOf(Long.parseLong(parentPid)));
    Class<?> netClass = Class.forName(NET_CLASS);
    var agent = new LoopbackAgent();
    instrumentation.addTransformer(agent, true);
    instrumentation.retransformClasses(netClass);
    instrumentation.removeTransformer(agent);
    if (!agent.rewroteBind) {
      throw new IllegalStateException(
          "This version of Java has no " + NET_CLASS + ".bind to rewrite");
    }
  }

  private static void haltAfterExitOf(long parentPid) {
    Optional<ProcessHandle> process = ProcessHandle.of(parentPid);
    while (process.filter(ProcessHandle::isAlive).isPresent()) {
      LockSupport.parkNanos(POLL_INTERVAL.toNanos());
    }
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    Runtime.getRuntime().halt(1);
  }

  @Override
  public byte @Nullable [] transform(
      ClassLoader loader,
      String name,
      Class<?> redefinedClass,
      ProtectionDomain domain,
      byte[] bytes) {
    if (!NET_CLASS.replace('.', '/').equals(name)) {
      return null;
    }
    ClassFile classFile = ClassFile.of();
    var found = new AtomicBoolean();
    byte[] rewritten =
        classFile.transformClass(
            classFile.parse(bytes),
            ClassTransform.transformingMethods(
                LoopbackAgent::isBind,
                (method, element) -> {
                  if (element instanceof CodeModel body) {
                    method.withCode(code -> body.forEach(emitLoopbackCheck(code)));
                    found.set(true);
                  } else {
                    method.with(element);
                  }
                }));
    rewroteBind = found.get();
    return rewritten;
  }

  private static boolean isBind(MethodModel method) {
    return method.methodName().equalsString("bind")
        && method.methodType().equalsString(BIND_DESCRIPTOR);
  }

  /** {@code if (!address.isLoopbackAddress()) address = InetAddress.getLoopbackAddress();} */
  private static CodeBuilder emitLoopbackCheck(CodeBuilder code) {
    ClassDesc address = ClassDesc.of("java.net.InetAddress");
    return code.aload(ADDRESS_PARAMETER)
        .invokevirtual(address, "isLoopbackAddress", MethodTypeDesc.of(CD_boolean))
        .ifThen(
            java.lang.classfile.Opcode.IFEQ,
            then ->
                then.invokestatic(address, "getLoopbackAddress", MethodTypeDesc.of(address))
                    .astore(ADDRESS_PARAMETER));
  }
}
