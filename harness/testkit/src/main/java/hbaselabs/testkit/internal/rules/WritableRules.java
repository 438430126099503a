package hbaselabs.testkit.internal.rules;

import hbaselabs.testkit.internal.bytecode.AnswerCode;
import hbaselabs.testkit.internal.bytecode.CompiledMethod;
import hbaselabs.testkit.internal.bytecode.Expression;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.jspecify.annotations.Nullable;

/** A Writable of the code's own, on its way through the shuffle. */
final class WritableRules {
  private static final String WRITE =
      "DataOutput\\.write\\w*\\(.*|[\\w$]+\\.write\\w*\\(DataOutput.*";
  private static final String READ = "DataInput\\.read\\w*\\(.*|[\\w$]+\\.read\\w*\\(DataInput.*";

  /** The two methods of one Writable. */
  private record Serialization(AnswerCode code, CompiledMethod writer, CompiledMethod reader) {
    List<Expression> listWrites() {
      return TaskCode.findIn(code, writer, WRITE).toList();
    }

    List<Expression> listReads() {
      return TaskCode.findIn(code, reader, READ).toList();
    }

    /** Returns the names of the instance fields that {@code method} accesses, in order. */
    List<String> listFields(CompiledMethod method) {
      return TaskCode.findIn(code, method, "(read|write) .*")
          .filter(access -> access.getReceiver().isPresent())
          .map(Expression::getMemberName)
          .distinct()
          .toList();
    }

    /** Whether both methods are a plain sequence of calls, with no branch and no helper. */
    boolean isSequential() {
      return Stream.of(writer, reader)
          .flatMap(method -> TaskCode.findIn(code, method, ".*"))
          .noneMatch(expression ->
              expression.matches("IF.*|GOTO|lambda|ARRAYLENGTH")
                  || TaskCode.findTargets(code, expression).findAny().isPresent());
    }
  }

  static final List<Rule> RULES =
      List.of(
          ofSerialization("writable-encoding-mismatch", WritableRules::findEncodingMismatch),
          ofSerialization("writable-field-order", WritableRules::findFieldMismatch),
          ofSerialization("writable-field-not-serialized", WritableRules::findLostFields),
          JobEvidence.createRule(
              "writable-without-to-string",
              Lesson.MR_EXPORT,
              evidence -> evidence.shows("hbaselabs\\.[\\w.$]+@\\p{XDigit}+"),
              "setReducerClass",
              job ->
                  job.getReducerName().isEmpty() || job.getReduceTaskCount() == 0
                      ? null
                      : "configures a job that writes an object with no toString() of its own. A text file gets each key's and value's toString(). Write a Text or a number, or override that method."),
          JobEvidence.createRule(
              "key-without-hash-code",
              Lesson.MR_EXPORT,
              Evidence::isWrongResult,
              "setMapOutputKeyClass|initTable\\w*MapperJob",
              WritableRules::describeKeyHash));

  private WritableRules() {}

  private static Rule ofSerialization(String id, Function<Serialization, Stream<Finding>> search) {
    return new Rule(
        id,
        Lesson.MR_IMPORT,
        Evidence::isWrongBehavior,
        evidence ->
            findSerializations(evidence.code())
                .filter(Serialization::isSequential)
                .flatMap(search));
  }

  private static Stream<Serialization> findSerializations(AnswerCode code) {
    return findMethods(code, "write", "DataOutput")
        .flatMap(writer ->
            findMethods(code, "readFields", "DataInput")
                .filter(reader -> reader.getClassName().equals(writer.getClassName()))
                .map(reader -> new Serialization(code, writer, reader)));
  }

  private static Stream<CompiledMethod> findMethods(
      AnswerCode code, String name, String parameterType) {
    return code.getMethods().stream()
        .filter(method ->
            method.getName().equals(name)
                && method.getType().displayDescriptor().equals("(" + parameterType + ")void"));
  }

  /** Returns the same text for a call that writes a value and the call that reads it back. */
  private static String getEncoding(Expression call) {
    return call.getName()
        .replaceFirst("^Data(In|Out)put", "")
        .replaceFirst("\\.(write|read(Fields|Unsigned)?)", ".")
        .replaceFirst("^Text\\.String$", "Text.")
        .replaceFirst("^WritableUtils\\.V(Int|Long)$", "variable length");
  }

  private static Stream<Finding> findEncodingMismatch(Serialization methods) {
    List<Expression> writes = methods.listWrites();
    List<Expression> reads = methods.listReads();
    return writes.stream()
            .map(WritableRules::getEncoding)
            .toList()
            .equals(reads.stream().map(WritableRules::getEncoding).toList())
        ? Stream.empty()
        : Stream.of(
            Finding.at(
                methods.reader().getLocation(),
                "reads with %s what write wrote with %s. The bytes have no field names or types, so readFields must read exactly what write wrote, in the same order and encoding."
                    .formatted(formatCalls(reads), formatCalls(writes))));
  }

  private static String formatCalls(List<Expression> calls) {
    return calls.stream()
        .map(call -> call.getName().replaceFirst("^Data(In|Out)put\\.", ""))
        .toList()
        .toString();
  }

  private static Stream<Finding> findFieldMismatch(Serialization methods) {
    List<String> written = methods.listFields(methods.writer());
    List<String> read = methods.listFields(methods.reader());
    return written.size() == methods.listWrites().size()
            && read.size() <= written.size()
            && !written.equals(read)
        ? Stream.of(
            Finding.at(
                methods.reader().getLocation(),
                "assigns the fields %s, and write writes %s. readFields must assign the same fields, in the same order."
                    .formatted(read, written)))
        : Stream.empty();
  }

  /** A field that gets its value before the shuffle, and that neither method accesses. */
  private static Stream<Finding> findLostFields(Serialization methods) {
    AnswerCode code = methods.code();
    String owner =
        Pattern.quote(StringUtils.substringAfterLast(methods.writer().getClassName(), '.') + ".");
    return code.find("write " + owner + ".*")
        .filter(write ->
            write.getReceiver().isPresent() && !TaskCode.isIn(code, write, TaskCode.REDUCER))
        .filter(write ->
            !write.getMethod().getName().equals("<init>")
                || write.getArguments().getFirst().isDerivedFrom("parameter"))
        .map(Expression::getMemberName)
        .filter(field ->
            !methods.listFields(methods.writer()).contains(field)
                && !methods.listFields(methods.reader()).contains(field))
        .filter(field -> code.find("read " + owner + Pattern.quote(field)).findAny().isPresent())
        .map(field ->
            Finding.at(
                methods.writer().getLocation(),
                "does not serialize the field %s. The reducer sees only what write wrote and readFields read."
                    .formatted(field)));
  }

  private static @Nullable String describeKeyHash(JobEvidence job) {
    Class<?> key = job.findClass(job.getMapOutputClassName("key")).orElseThrow();
    return job.getReduceTaskCount() > 1
            && job.evidence().hasExtra()
            && !job.hasProperty("mapreduce.job.partitioner.class")
            && MethodUtils.getMatchingMethod(key, "hashCode")
                .getDeclaringClass()
                .equals(Object.class)
        ? "declares %s as the map output key, and that class has no hashCode of its own. The hash code selects the reducer, so equal keys went to different reducers. Override hashCode and equals."
            .formatted(key.getSimpleName())
        : null;
  }
}
