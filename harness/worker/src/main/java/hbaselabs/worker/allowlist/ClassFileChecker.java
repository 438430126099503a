package hbaselabs.worker.allowlist;

import static hbaselabs.worker.allowlist.ClassHierarchy.getName;

import hbaselabs.worker.allowlist.ApiAllowlist.Access;
import hbaselabs.worker.allowlist.ClassHierarchy.Declaration;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeElement;
import java.lang.classfile.MethodModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.DynamicConstantPoolEntry;
import java.lang.classfile.constantpool.FieldRefEntry;
import java.lang.classfile.constantpool.MemberRefEntry;
import java.lang.classfile.constantpool.MethodHandleEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LineNumber;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what one of the student's class files uses outside the {@link ApiAllowlist}. */
final class ClassFileChecker {
  /** A class in one of these could reach package-private members, or be loaded by a library. */
  private static final Pattern TRUSTED_PACKAGE =
      Pattern.compile(
          "(javax?|jdk|sun|com\\.(sun|google|fasterxml)|io\\.netty"
              + "|org\\.(apache|assertj|jruby|junit|opentest4j|slf4j)"
              + "|hbaselabs\\.(cli|datasets|testkit|worker))\\..*");

  /** The bootstrap methods that javac uses for lambdas, records, switches and concatenation. */
  private static final Set<String> BOOTSTRAP_CLASSES =
      Set.of(
          "java.lang.invoke.ConstantBootstraps",
          "java.lang.invoke.LambdaMetafactory",
          "java.lang.invoke.StringConcatFactory",
          "java.lang.runtime.ObjectMethods",
          "java.lang.runtime.SwitchBootstraps");

  private static final Pattern CLASS_IN_DESCRIPTOR = Pattern.compile("L([^;]+);");

  private final ApiAllowlist allowlist;
  private final ClassHierarchy hierarchy;
  private final Set<String> answerClassNames;

  ClassFileChecker(ApiAllowlist allowlist, ClassHierarchy hierarchy, Set<String> answerClassNames) {
    this.allowlist = allowlist;
    this.hierarchy = hierarchy;
    this.answerClassNames = answerClassNames;
  }

  /** Returns the path of a class's source within {@code src/main}, assuming the usual layout. */
  static String getSourcePath(ClassModel type) {
    String name = type.thisClass().asInternalName();
    int packageEnd = name.lastIndexOf('/') + 1;
    return "java/"
        + name.substring(0, packageEnd)
        + type.findAttribute(Attributes.sourceFile())
            .map(attribute -> attribute.sourceFile().stringValue())
            .orElse(name.substring(packageEnd) + ".java");
  }

  List<Violation> check(ClassModel type) {
    String file = getSourcePath(type);
    String name = getName(type.thisClass());
    List<Violation> violations = new ArrayList<>();
    if (!isAnswerClass(name) || TRUSTED_PACKAGE.matcher(name).matches()) {
      violations.add(new Violation(file, 1, "the reserved class name " + name));
    }
    for (MethodModel method : type.methods()) {
      if (method.flags().has(AccessFlag.NATIVE)) {
        violations.add(new Violation(file, 1, "the native method " + method.methodName()));
      }
      int line = 1;
      for (CodeElement element : method.code().map(code -> code.elementList()).orElse(List.of())) {
        if (element instanceof LineNumber number) {
          line = number.line();
        }
        for (String api : findRestrictedApis(element).toList()) {
          violations.add(new Violation(file, line, api));
        }
      }
    }
    Stream.concat(type.superclass().stream(), type.interfaces().stream())
        .map(ClassHierarchy::getName)
        .filter(supertype -> !isClassAllowed(supertype))
        .forEach(supertype -> violations.add(new Violation(file, 1, supertype)));
    return violations;
  }

  private Stream<String> findRestrictedApis(CodeElement element) {
    return switch (element) {
      case InvokeInstruction invoke -> findRestrictedApis(invoke.method());
      case FieldInstruction access -> findRestrictedApis(access.field());
      case InvokeDynamicInstruction invoke -> findRestrictedApis(invoke.invokedynamic());
      case ConstantInstruction.LoadConstantInstruction load ->
          findRestrictedApis(load.constantEntry());
      default -> Stream.empty();
    };
  }

  private Stream<String> findRestrictedApis(PoolEntry entry) {
    return switch (entry) {
      case MemberRefEntry member ->
          isMemberAllowed(member) ? Stream.empty() : Stream.of(formatMember(member));
      case MethodHandleEntry handle -> findRestrictedApis(handle.reference());
      case ClassEntry type -> Stream.of(getName(type)).filter(this::isClassDenied);
      case DynamicConstantPoolEntry dynamic -> {
        MemberRefEntry bootstrap = dynamic.bootstrap().bootstrapMethod().reference();
        yield BOOTSTRAP_CLASSES.contains(getName(bootstrap.owner()))
            ? dynamic.bootstrap().arguments().stream().flatMap(this::findRestrictedApis)
            : Stream.of(formatMember(bootstrap));
      }
      default -> Stream.empty();
    };
  }

  private boolean isMemberAllowed(MemberRefEntry member) {
    List<Declaration> declarations = hierarchy.findDeclarations(member);
    if (declarations.isEmpty()) {
      return false;
    }
    // The JVM looks for a field in interfaces before superclasses, so any of them may be the one.
    return declarations.stream()
        .limit(member instanceof FieldRefEntry ? Long.MAX_VALUE : 1)
        .allMatch(declaration -> isDeclarationAllowed(declaration, member, declarations));
  }

  private boolean isDeclarationAllowed(
      Declaration declaration, MemberRefEntry member, List<Declaration> overridden) {
    if (isAnswerClass(declaration.className())) {
      return true;
    }
    boolean hasDeniedType =
        CLASS_IN_DESCRIPTOR
            .matcher(member.type().stringValue())
            .results()
            .anyMatch(type -> isClassDenied(type.group(1).replace('/', '.')));
    if (hasDeniedType
        || overridden.stream()
            .anyMatch(other -> findMemberRule(other, member).equals(Optional.of(Access.DENY)))) {
      return false;
    }
    return findMemberRule(declaration, member).isPresent()
        || isClassAllowed(declaration.className());
  }

  private Optional<Access> findMemberRule(Declaration declaration, MemberRefEntry member) {
    return allowlist.findMemberRule(
        declaration.className(), member.name().stringValue(), member.type().stringValue());
  }

  private boolean isAnswerClass(String name) {
    return answerClassNames.contains(name) && hierarchy.findLibraryClass(name).isEmpty();
  }

  /** Any library's exception is allowed, unless a rule denies it. */
  private boolean isClassAllowed(String name) {
    return isAnswerClass(name)
        || allowlist
            .findClassRule(name)
            .map(Access.ALLOW::equals)
            .orElseGet(
                () -> hierarchy.findLibraryClass(name).isPresent() && hierarchy.isThrowable(name));
  }

  private boolean isClassDenied(String name) {
    return allowlist.findClassRule(name).equals(Optional.of(Access.DENY));
  }

  private String formatMember(MemberRefEntry member) {
    String owner =
        hierarchy.findDeclarations(member).stream()
            .map(Declaration::className)
            .findFirst()
            .orElse(getName(member.owner()));
    return member.name().equalsString("<init>") ? "new " + owner : owner + "." + member.name();
  }
}
