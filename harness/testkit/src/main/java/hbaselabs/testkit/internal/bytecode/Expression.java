package hbaselabs.testkit.internal.bytecode;

import java.lang.constant.MethodTypeDesc;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A value that the code computes, with its operands. A local variable stands for the value that was
 * last assigned to it, so two uses of one object are the same instance.
 *
 * <p>Signatures have simple type names: {@code Bytes.toString(byte[])}, {@code new Put(byte[])},
 * {@code read Store.table}, {@code write Store.table}, {@code concat}, {@code element}, {@code
 * constant}, {@code parameter}, or an opcode such as {@code LDIV}.
 */
public final class Expression {
  /** Where an expression is: its method, {@code path:line}, and whether that is in a loop. */
  public record Position(CompiledMethod method, String sourceLocation, boolean inLoop) {}

  private final List<Expression> consumers = new ArrayList<>();
  private final Position position;
  private String signature;
  private String type;
  private @Nullable Expression receiver;
  private List<Expression> arguments = List.of();
  private @Nullable Object constant;
  private @Nullable Expression fieldValue;
  private boolean discarded;

  Expression(String signature, String type, Position position) {
    this.signature = signature;
    this.type = type;
    this.position = position;
  }

  /** Formats the parameter types as a signature has them: {@code (byte[],int)}. */
  public static String formatParameters(MethodTypeDesc type) {
    return StringUtils.substringBefore(type.displayDescriptor(), ')') + ")";
  }

  /** Whether the whole signature matches {@code regex}. */
  public boolean matches(String regex) {
    return signature.matches(regex);
  }

  /** Returns {@code Bytes.toString} for a call, and {@code new Put} for a constructor. */
  public String getName() {
    return StringUtils.substringBefore(signature, '(');
  }

  /** Returns the method's or field's name alone. */
  public String getMemberName() {
    return getName().substring(getName().indexOf('.') + 1);
  }

  /** Returns a simple name, such as {@code byte[]} or {@code Scan}. */
  public String getType() {
    return type;
  }

  public Position getPosition() {
    return position;
  }

  /** Returns the method whose body has this expression. */
  public CompiledMethod getMethod() {
    return position.method();
  }

  public String getLocation() {
    return position.sourceLocation();
  }

  public Optional<Expression> getReceiver() {
    return Optional.ofNullable(receiver);
  }

  public List<Expression> getArguments() {
    return arguments;
  }

  /** Returns the receiver, if any, and the arguments. */
  public List<Expression> getOperands() {
    return Stream.concat(Stream.ofNullable(receiver), arguments.stream()).toList();
  }

  /** Returns the expressions that have this one as an operand. */
  public List<Expression> getConsumers() {
    return List.copyOf(consumers);
  }

  /** Returns a literal's value. A {@code char} or {@code boolean} is an Integer. */
  public Optional<Object> getConstant() {
    return Optional.ofNullable(getOrigin().constant);
  }

  /** Whether the code drops this result, as it does in a call that is a whole statement. */
  public boolean isDiscarded() {
    return discarded;
  }

  /** Follows a field to the value assigned to it, and a fluent setter to its receiver. */
  public Expression getOrigin() {
    if (fieldValue != null) {
      return fieldValue.getOrigin();
    }
    return receiver != null && matches("\\w+\\.(set|with|add|read)\\w*\\(.*")
        ? receiver.getOrigin()
        : this;
  }

  /** Whether a call's receiver is the same object as {@code other}. */
  public boolean isCalledOn(Expression other) {
    return receiver != null && receiver.getOrigin().equals(other.getOrigin());
  }

  /** Whether this expression, or any that it is computed from, matches {@code regex}. */
  public boolean isDerivedFrom(String regex) {
    Set<Expression> visited = new HashSet<>();
    Deque<Expression> pending = new ArrayDeque<>(List.of(this));
    while (!pending.isEmpty()) {
      Expression next = pending.pop();
      if (visited.add(next)) {
        if (next.matches(regex)) {
          return true;
        }
        pending.addAll(next.getOperands());
        Stream.ofNullable(next.fieldValue).forEach(pending::add);
      }
    }
    return false;
  }

  void setOperands(@Nullable Expression receiver, List<Expression> arguments) {
    this.receiver = receiver;
    this.arguments = arguments;
    getOperands().forEach(operand -> operand.consumers.add(this));
  }

  void setSignature(String signature) {
    this.signature = signature;
  }

  void setType(String type) {
    this.type = type;
  }

  void setConstant(@Nullable Object constant) {
    this.constant = constant;
  }

  /** Ignores a value that is computed from the field itself, which would make a cycle. */
  void setFieldValue(Expression value) {
    if (!value.isDerivedFrom(Pattern.quote(signature))) {
      fieldValue = value;
    }
  }

  void markDiscarded() {
    discarded = true;
  }

  @Override
  public String toString() {
    return signature;
  }
}
