package hbaselabs.testkit.internal.bytecode;

import java.lang.classfile.Instruction;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.ArrayLoadInstruction;
import java.lang.classfile.instruction.ArrayStoreInstruction;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.ConvertInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.IncrementInstruction;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.MonitorInstruction;
import java.lang.classfile.instruction.NewMultiArrayInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.classfile.instruction.NewPrimitiveArrayInstruction;
import java.lang.classfile.instruction.NewReferenceArrayInstruction;
import java.lang.classfile.instruction.OperatorInstruction;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.classfile.instruction.StackInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.classfile.instruction.TypeCheckInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DynamicConstantDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rebuilds a method's expressions, in one pass over its instructions. Single-use. */
final class MethodInterpreter {
  private final CompiledMethod method;
  private final List<Expression> expressions = new ArrayList<>();
  private final Map<Integer, Expression> locals = new HashMap<>();
  private final Map<Integer, List<Expression>> stacksByJumpTarget = new HashMap<>();
  private final BitSet loopIndexes = new BitSet();
  private List<Expression> stack = new ArrayList<>();
  private int index;

  MethodInterpreter(CompiledMethod method) {
    this.method = method;
  }

  /** Returns the expressions in the order of their evaluation. */
  List<Expression> interpret() {
    List<Instruction> instructions = method.getInstructions();
    for (int source = 0; source < instructions.size(); source++) {
      for (int target : method.listJumpTargets(source)) {
        loopIndexes.set(Math.min(target, source), source);
      }
    }
    declareParameters();
    for (index = 0; index < instructions.size(); index++) {
      if (index > 0 && !method.fallsThrough(index - 1)) {
        stack = new ArrayList<>(stacksByJumpTarget.getOrDefault(index, List.of()));
      }
      execute(instructions.get(index));
      method
          .listJumpTargets(index)
          .forEach(target -> stacksByJumpTarget.put(target, List.copyOf(stack)));
    }
    return expressions;
  }

  private void declareParameters() {
    int slot = method.isStatic() ? 0 : 1;
    for (ClassDesc type : method.getType().parameterList()) {
      locals.put(slot, create("parameter", type.displayName()));
      slot += TypeKind.from(type).slotSize();
    }
  }

  private void execute(Instruction instruction) {
    switch (instruction) {
      case ConstantInstruction constant -> pushConstant(constant);
      case LoadInstruction load ->
          stack.add(locals.computeIfAbsent(load.slot(), _ -> create("unknown", "Object")));
      case StoreInstruction store -> locals.put(store.slot(), pop());
      case IncrementInstruction increment -> locals.put(increment.slot(), create("IINC", "int"));
      case InvokeInstruction call -> invoke(call);
      case InvokeDynamicInstruction call -> invokeDynamic(call);
      case FieldInstruction field -> accessField(field);
      case NewObjectInstruction object ->
          stack.add(create("new", object.className().asSymbol().displayName()));
      case NewPrimitiveArrayInstruction array -> push("array", getName(array.typeKind()) + "[]", 1);
      case NewReferenceArrayInstruction array ->
          push("array", array.componentType().asSymbol().displayName() + "[]", 1);
      case NewMultiArrayInstruction array ->
          push("array", array.arrayType().asSymbol().displayName(), array.dimensions());
      case ArrayLoadInstruction _ -> {
        Expression element = emit("element", "Object", null, pop(2));
        element.setType(element.getArguments().getFirst().getType().replaceFirst("\\[]$", ""));
        stack.add(element);
      }
      case ArrayStoreInstruction _ -> emit("store element", "void", null, pop(3));
      case TypeCheckInstruction check when check.opcode() == Opcode.CHECKCAST -> {
        Expression value = pop();
        value.setType(check.type().asSymbol().displayName());
        stack.add(value);
      }
      case TypeCheckInstruction _ -> push("INSTANCEOF", "int", 1);
      case ConvertInstruction convert ->
          push(convert.opcode().name(), getName(convert.toType()), 1);
      case OperatorInstruction operator -> applyOperator(operator);
      case BranchInstruction branch -> {
        String name = branch.opcode().name();
        emit(name, "void", null, pop(name.startsWith("IF_") ? 2 : name.startsWith("IF") ? 1 : 0));
      }
      case ReturnInstruction exit when exit.typeKind() != TypeKind.VOID ->
          emit("return", "void", null, pop(1));
      case LookupSwitchInstruction _, TableSwitchInstruction _, MonitorInstruction _ -> pop();
      case StackInstruction operation -> rearrangeStack(operation.opcode());
      default -> {}
    }
  }

  private void pushConstant(ConstantInstruction instruction) {
    ConstantDesc value = instruction.constantValue();
    Expression constant =
        emit(
            instruction.opcode() == Opcode.ACONST_NULL ? "null" : "constant",
            value instanceof String ? "String" : getName(instruction.typeKind()),
            null,
            List.of());
    constant.setConstant(value instanceof DynamicConstantDesc ? null : value);
    stack.add(constant);
  }

  private void invoke(InvokeInstruction call) {
    MethodTypeDesc type = call.typeSymbol();
    List<Expression> arguments = pop(type.parameterCount());
    Expression receiver = call.opcode() == Opcode.INVOKESTATIC ? null : pop();
    String owner = call.owner().asSymbol().displayName();
    String parameters = Expression.formatParameters(type);
    if (receiver != null && receiver.matches("new")) {
      receiver.setSignature("new " + owner + parameters);
      receiver.setOperands(null, arguments);
      expressions.add(receiver);
      return;
    }
    String returnType = type.returnType().displayName();
    Expression result =
        emit(owner + "." + call.name().stringValue() + parameters, returnType, receiver, arguments);
    if (!returnType.equals("void")) {
      stack.add(result);
    }
  }

  /** A concatenation's constant is its text, with U+0001 for each operand. */
  private void invokeDynamic(InvokeDynamicInstruction call) {
    boolean concat = call.name().equalsString("makeConcatWithConstants");
    MethodTypeDesc type = call.typeSymbol();
    push(concat ? "concat" : "lambda", type.returnType().displayName(), type.parameterCount());
    if (concat) {
      stack.getLast().setConstant(call.bootstrapArgs().getFirst());
    }
  }

  private void accessField(FieldInstruction field) {
    String name = field.owner().asSymbol().displayName() + "." + field.name().stringValue();
    boolean write = field.opcode() == Opcode.PUTFIELD || field.opcode() == Opcode.PUTSTATIC;
    boolean hasReceiver = field.opcode() == Opcode.PUTFIELD || field.opcode() == Opcode.GETFIELD;
    List<Expression> values = pop(write ? 1 : 0);
    Expression access =
        emit(
            (write ? "write " : "read ") + name,
            field.typeSymbol().displayName(),
            hasReceiver ? pop() : null,
            values);
    if (!write) {
      stack.add(access);
    }
  }

  private void applyOperator(OperatorInstruction operator) {
    String name = operator.opcode().name();
    boolean unary = name.endsWith("NEG") || name.equals("ARRAYLENGTH");
    push(name, name.contains("CMP") ? "int" : getName(operator.typeKind()), unary ? 1 : 2);
  }

  private void rearrangeStack(Opcode opcode) {
    String name = opcode.name();
    List<Expression> top = popSlots(name.matches("(POP|DUP)2.*") ? 2 : 1);
    if (name.startsWith("POP")) {
      top.forEach(Expression::markDiscarded);
      return;
    }
    List<Expression> below =
        popSlots(name.endsWith("_X2") ? 2 : name.endsWith("_X1") || name.equals("SWAP") ? 1 : 0);
    stack.addAll(top);
    stack.addAll(below);
    if (name.startsWith("DUP")) {
      stack.addAll(top);
    }
  }

  private List<Expression> popSlots(int slotCount) {
    List<Expression> values = new ArrayList<>();
    for (int popped = 0; popped < slotCount; ) {
      values.addFirst(pop());
      popped += values.getFirst().getType().matches("long|double") ? 2 : 1;
    }
    return values;
  }

  private List<Expression> pop(int count) {
    return Stream.generate(this::pop).limit(count).toList().reversed();
  }

  /** The stack is empty at the start of a catch block, whose exception is not modelled. */
  private Expression pop() {
    return stack.isEmpty() ? create("unknown", "Object") : stack.removeLast();
  }

  private void push(String signature, String type, int operandCount) {
    stack.add(emit(signature, type, null, pop(operandCount)));
  }

  private Expression emit(
      String signature, String type, @Nullable Expression receiver, List<Expression> arguments) {
    Expression expression = create(signature, type);
    expression.setOperands(receiver, arguments);
    expressions.add(expression);
    return expression;
  }

  private Expression create(String signature, String type) {
    return new Expression(
        signature,
        type,
        new Expression.Position(method, method.getLocation(index), loopIndexes.get(index)));
  }

  private static String getName(TypeKind kind) {
    return kind.upperBound().displayName();
  }
}
