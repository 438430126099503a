package hbaselabs.testkit.internal.support;

import static java.lang.constant.ConstantDescs.CD_Object;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.lang3.ClassUtils;

/**
 * Creates proxies that extend a concrete class, as {@link Proxy} does for interfaces. No
 * constructor runs, and each public method calls an {@link InvocationHandler}.
 */
final class SubclassProxyFactory {
  static final String CLASS_NAME_SUFFIX = "$$Proxy";

  private static final ClassDesc HANDLER = describe(InvocationHandler.class);
  private static final ClassDesc METHOD = describe(Method.class);

  private final Class<?> superclass;
  private final ClassDesc proxyClass;
  private final Method[] methods;
  private final Constructor<?> allocator;
  private final Field handlerField;

  SubclassProxyFactory(Class<?> superclass) {
    this.superclass = superclass;
    proxyClass = ClassDesc.of(superclass.getName() + CLASS_NAME_SUFFIX);
    methods = findOverridableMethods(superclass);
    try {
      Class<?> defined =
          MethodHandles.privateLookupIn(superclass, MethodHandles.lookup())
              .defineClass(ClassFile.of().build(proxyClass, this::buildClass));
      defined.getField("methods").set(null, methods);
      handlerField = defined.getField("handler");
      allocator = createAllocator(defined);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot define a proxy class for " + superclass.getName(), e);
    }
  }

  Object createProxy(Object target, InvocationHandler handler) {
    try {
      Object proxy = allocator.newInstance();
      // HBase's own classes call package-private methods, which read the fields directly.
      FieldCopier.copy(superclass, target, proxy);
      handlerField.set(proxy, handler);
      return proxy;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot create a proxy of " + superclass.getName(), e);
    }
  }

  private static Method[] findOverridableMethods(Class<?> type) {
    Map<String, Method> methodsBySignature = new LinkedHashMap<>();
    for (Method method : type.getMethods()) {
      if ((method.getModifiers() & (Modifier.STATIC | Modifier.FINAL)) == 0
          && method.getDeclaringClass() != Object.class) {
        method.setAccessible(true);
        methodsBySignature.putIfAbsent(
            method.getName() + describe(method).descriptorString(), method);
      }
    }
    return methodsBySignature.values().toArray(Method[]::new);
  }

  private void buildClass(ClassBuilder builder) {
    builder
        .withFlags(ClassFile.ACC_PUBLIC | ClassFile.ACC_SYNTHETIC)
        .withSuperclass(describe(superclass))
        .withField("handler", HANDLER, ClassFile.ACC_PUBLIC)
        .withField("methods", METHOD.arrayType(), ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC)
        // An inherited finalizer would close the target when the proxy is garbage-collected.
        .withMethodBody(
            "finalize", ConstantDescs.MTD_void, ClassFile.ACC_PROTECTED, CodeBuilder::return_);
    for (int i = 0; i < methods.length; i++) {
      int index = i;
      builder.withMethodBody(
          methods[i].getName(),
          describe(methods[i]),
          ClassFile.ACC_PUBLIC,
          code -> emitHandlerCall(code, index));
    }
  }

  /** Emits {@code return (R) handler.invoke(this, methods[index], new Object[] {arguments});}. */
  private void emitHandlerCall(CodeBuilder code, int index) {
    Class<?>[] parameterTypes = methods[index].getParameterTypes();
    code.aload(0)
        .getfield(proxyClass, "handler", HANDLER)
        .aload(0)
        .getstatic(proxyClass, "methods", METHOD.arrayType())
        .loadConstant(index)
        .aaload()
        .loadConstant(parameterTypes.length)
        .anewarray(CD_Object);
    for (int i = 0; i < parameterTypes.length; i++) {
      code.dup().loadConstant(i).loadLocal(TypeKind.from(parameterTypes[i]), code.parameterSlot(i));
      if (parameterTypes[i].isPrimitive()) {
        ClassDesc wrapper = describe(ClassUtils.primitiveToWrapper(parameterTypes[i]));
        code.invokestatic(
            wrapper, "valueOf", MethodTypeDesc.of(wrapper, describe(parameterTypes[i])));
      }
      code.aastore();
    }
    code.invokeinterface(
        HANDLER, "invoke", MethodTypeDesc.of(CD_Object, CD_Object, METHOD, CD_Object.arrayType()));
    emitReturn(code, methods[index].getReturnType());
  }

  private static void emitReturn(CodeBuilder code, Class<?> returnType) {
    if (returnType != void.class) {
      ClassDesc wrapper = describe(ClassUtils.primitiveToWrapper(returnType));
      code.checkcast(wrapper);
      if (returnType.isPrimitive()) {
        code.invokevirtual(
            wrapper, returnType.getName() + "Value", MethodTypeDesc.of(describe(returnType)));
      }
    }
    code.return_(TypeKind.from(returnType));
  }

  /**
   * Returns a constructor that runs only Object's. By reflection, since javac warns of the class.
   */
  private static Constructor<?> createAllocator(Class<?> type) throws ReflectiveOperationException {
    Class<?> factoryClass = Class.forName("sun.reflect.ReflectionFactory");
    return (Constructor<?>)
        factoryClass
            .getMethod("newConstructorForSerialization", Class.class, Constructor.class)
            .invoke(
                factoryClass.getMethod("getReflectionFactory").invoke(null),
                type,
                Object.class.getConstructor());
  }

  private static ClassDesc describe(Class<?> type) {
    return ClassDesc.ofDescriptor(type.descriptorString());
  }

  private static MethodTypeDesc describe(Method method) {
    return MethodTypeDesc.ofDescriptor(
        MethodType.methodType(method.getReturnType(), method.getParameterTypes())
            .descriptorString());
  }
}
