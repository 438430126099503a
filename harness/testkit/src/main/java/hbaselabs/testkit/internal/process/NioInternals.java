package hbaselabs.testkit.internal.process;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;

import java.io.FileDescriptor;
import java.io.IOException;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.net.InetSocketAddress;
import java.net.ProtocolFamily;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.spi.SelectorProvider;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Every use of {@code sun.nio.ch} by {@link OwnerOnlySelectorProvider}. That package must be open.
 * A selector accepts only the JDK's own channels, so a wrapper cannot intercept {@code accept}, and
 * a subclass is generated instead.
 */
public final class NioInternals {
  private static final String SUPERCLASS_NAME = "sun.nio.ch.ServerSocketChannelImpl";
  private static final ClassDesc SUPERCLASS = ClassDesc.of(SUPERCLASS_NAME);
  private static final ClassDesc SUBCLASS = ClassDesc.of("sun.nio.ch.ListenedServerSocketChannel");
  private static final ClassDesc CONSUMER = ClassDesc.of(Consumer.class.getName());
  private static final String LISTENER_FIELD = "acceptListener";

  private static final Method GET_DESCRIPTOR = findMethod("SelChImpl", "getFD");
  private static final Method GET_LOCAL_ADDRESS =
      findMethod("Net", "localAddress", FileDescriptor.class);
  private static @Nullable Class<? extends ServerSocketChannel> subclass;

  private interface ReflectiveCall<T> {
    T call() throws ReflectiveOperationException;
  }

  private NioInternals() {}

  static SelectorProvider getDefaultProvider() {
    try {
      return (SelectorProvider) findMethod("DefaultSelectorProvider", "get").invoke(null);
    } catch (ReflectiveOperationException e) {
      throw createLinkageError(e);
    }
  }

  /** Unlike {@link SocketChannel#getLocalAddress}, also works while the channel is connecting. */
  static InetSocketAddress getLocalAddress(SocketChannel channel) throws IOException {
    return callReflectively(
        () -> (InetSocketAddress) GET_LOCAL_ADDRESS.invoke(null, GET_DESCRIPTOR.invoke(channel)));
  }

  /**
   * Opens a channel that passes each accepted connection to {@code acceptListener} first.
   *
   * @param family null for the default
   */
  static ServerSocketChannel openServerChannel(
      SelectorProvider provider,
      @Nullable ProtocolFamily family,
      Consumer<SocketChannel> acceptListener)
      throws IOException {
    return callReflectively(() ->
        family == null
            ? getSubclass()
                .getConstructor(Consumer.class, SelectorProvider.class)
                .newInstance(acceptListener, provider)
            : getSubclass()
                .getConstructor(Consumer.class, SelectorProvider.class, ProtocolFamily.class)
                .newInstance(acceptListener, provider, family));
  }

  private static synchronized Class<? extends ServerSocketChannel> getSubclass()
      throws ReflectiveOperationException {
    if (subclass == null) {
      Class<?> superclass = Class.forName(SUPERCLASS_NAME);
      // If the JDK renamed this method, ServerSocket.accept with a timeout would go unchecked.
      var _ = superclass.getDeclaredMethod("blockingAccept", long.class);
      subclass =
          MethodHandles.privateLookupIn(superclass, MethodHandles.lookup())
              .defineClass(ClassFile.of().build(SUBCLASS, NioInternals::buildSubclass))
              .asSubclass(ServerSocketChannel.class);
    }
    return subclass;
  }

  private static void buildSubclass(ClassBuilder builder) {
    ClassDesc provider = ClassDesc.of(SelectorProvider.class.getName());
    ClassDesc family = ClassDesc.of(ProtocolFamily.class.getName());
    ClassDesc channel = ClassDesc.of(SocketChannel.class.getName());
    builder
        .withSuperclass(SUPERCLASS)
        .withField(LISTENER_FIELD, CONSUMER, ClassFile.ACC_PRIVATE | ClassFile.ACC_FINAL);
    addConstructor(builder, MethodTypeDesc.of(CD_void, provider));
    addConstructor(builder, MethodTypeDesc.of(CD_void, provider, family));
    overrideAccept(builder, "accept", MethodTypeDesc.of(channel));
    overrideAccept(builder, "blockingAccept", MethodTypeDesc.of(channel, CD_long));
  }

  /** {@code (listener, arguments...) { super(arguments); acceptListener = listener; }} */
  private static void addConstructor(ClassBuilder builder, MethodTypeDesc superType) {
    builder.withMethodBody(
        INIT_NAME,
        superType.insertParameterTypes(0, CONSUMER),
        ClassFile.ACC_PUBLIC,
        code -> {
          emitSuperCall(code, INIT_NAME, superType, 1);
          code.aload(0).aload(1).putfield(SUBCLASS, LISTENER_FIELD, CONSUMER).return_();
        });
  }

  /** {@code var c = super.name(arguments); if (c != null) acceptListener.accept(c); return c;} */
  private static void overrideAccept(ClassBuilder builder, String name, MethodTypeDesc type) {
    builder.withMethodBody(
        name,
        type,
        ClassFile.ACC_PUBLIC,
        code -> {
          Label end = code.newLabel();
          emitSuperCall(code, name, type, 0);
          code.dup()
              .ifnull(end)
              .dup()
              .aload(0)
              .getfield(SUBCLASS, LISTENER_FIELD, CONSUMER)
              .swap()
              .invokeinterface(CONSUMER, "accept", MethodTypeDesc.of(CD_void, CD_Object))
              .labelBinding(end)
              .areturn();
        });
  }

  private static void emitSuperCall(
      CodeBuilder code, String name, MethodTypeDesc type, int firstParameterIndex) {
    code.aload(0);
    for (int index = 0; index < type.parameterCount(); index++) {
      code.loadLocal(
          TypeKind.from(type.parameterType(index)),
          code.parameterSlot(firstParameterIndex + index));
    }
    code.invokespecial(SUPERCLASS, name, type);
  }

  private static Method findMethod(String className, String name, Class<?>... parameterTypes) {
    try {
      return Class.forName("sun.nio.ch." + className).getMethod(name, parameterTypes);
    } catch (ReflectiveOperationException e) {
      throw createLinkageError(e);
    }
  }

  private static <T> T callReflectively(ReflectiveCall<T> call) throws IOException {
    try {
      return call.call();
    } catch (ReflectiveOperationException e) {
      if (e.getCause() instanceof IOException cause) {
        throw cause;
      }
      throw createLinkageError(e);
    }
  }

  private static LinkageError createLinkageError(ReflectiveOperationException cause) {
    return new LinkageError(
        "sun.nio.ch is not open, or is incompatible in Java " + Runtime.version(), cause);
  }
}
