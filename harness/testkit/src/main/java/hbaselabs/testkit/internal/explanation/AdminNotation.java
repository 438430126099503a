package hbaselabs.testkit.internal.explanation;

import static hbaselabs.testkit.internal.explanation.Literals.quoteName;

import hbaselabs.testkit.internal.trace.CallSite;
import hbaselabs.testkit.internal.trace.TracedCall;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.shaded.protobuf.ProtobufUtil;
import org.apache.hadoop.hbase.shaded.protobuf.generated.ClientProtos.CoprocessorServiceRequest;
import org.apache.hadoop.hbase.shaded.protobuf.generated.HBaseProtos;
import org.apache.hadoop.hbase.shaded.protobuf.generated.MasterProtos;
import org.apache.hbase.thirdparty.com.google.protobuf.Message;

/** Formats an administrative call as a command of HBase's shell, or else as its Java method. */
final class AdminNotation {
  /** The commands that take only a table, by the name of the Admin method or of the RPC. */
  private static final Map<String, String> TABLE_COMMANDS =
      Map.ofEntries(
          Map.entry("deletetable", "drop"),
          Map.entry("disabletable", "disable"),
          Map.entry("enabletable", "enable"),
          Map.entry("getdescriptor", "describe"),
          Map.entry("istableenabled", "is_enabled"),
          Map.entry("istabledisabled", "is_disabled"),
          Map.entry("flush", "flush"),
          Map.entry("compact", "compact"),
          Map.entry("majorcompact", "major_compact"),
          Map.entry("split", "split"));

  private AdminNotation() {}

  static String format(TracedCall call) {
    return SharedClusterNotation.format(call.getRequest()).orElseGet(() -> formatTableCall(call));
  }

  private static String formatTableCall(TracedCall call) {
    return switch (call.getRequest()) {
      case MasterProtos.CreateTableRequest create ->
          "create "
              + formatSchema(create.getTableSchema())
              + (create.getSplitKeysCount() == 0
                  ? ""
                  : ", SPLITS => "
                      + Literals.formatList(
                          create.getSplitKeysList().stream()
                              .map(key -> Literals.quote(key.toByteArray()))
                              .toList()));
      case MasterProtos.ModifyTableRequest modify ->
          "alter " + formatSchema(modify.getTableSchema());
      case MasterProtos.AddColumnRequest add ->
          "alter " + quoteTable(add.getTableName()) + ", " + formatFamily(add.getColumnFamilies());
      case MasterProtos.ModifyColumnRequest modify ->
          "alter "
              + quoteTable(modify.getTableName())
              + ", "
              + formatFamily(modify.getColumnFamilies());
      case MasterProtos.DeleteColumnRequest delete ->
          "alter %s, 'delete' => %s"
              .formatted(
                  quoteTable(delete.getTableName()),
                  Literals.quote(delete.getColumnName().toByteArray()));
      case MasterProtos.TruncateTableRequest truncate ->
          (truncate.getPreserveSplits() ? "truncate_preserve " : "truncate ")
              + quoteTable(truncate.getTableName());
      case MasterProtos.CreateNamespaceRequest create ->
          "create_namespace " + quoteName(create.getNamespaceDescriptor().getName().toStringUtf8());
      case MasterProtos.DeleteNamespaceRequest delete ->
          "drop_namespace " + quoteName(delete.getNamespaceName());
      case MasterProtos.SnapshotRequest take ->
          "snapshot "
              + quoteName(take.getSnapshot().getTable())
              + ", "
              + quoteName(take.getSnapshot().getName());
      case MasterProtos.DeleteSnapshotRequest delete ->
          "delete_snapshot " + quoteName(delete.getSnapshot().getName());
      case MasterProtos.RestoreSnapshotRequest restore ->
          getMethodName(call).startsWith("clone")
              ? "clone_snapshot "
                  + quoteName(restore.getSnapshot().getName())
                  + ", "
                  + quoteName(restore.getSnapshot().getTable())
              : "restore_snapshot " + quoteName(restore.getSnapshot().getName());
      case MasterProtos.ExecProcedureRequest run
          when run.getProcedure().getSignature().equals("flush-table-proc") ->
          "flush " + quoteName(run.getProcedure().getInstance());
      case CoprocessorServiceRequest endpoint ->
          "%s.%s(%s)  # a coprocessor endpoint"
              .formatted(
                  Literals.formatClassName(endpoint.getCall().getServiceName()),
                  endpoint.getCall().getMethodName(),
                  findTable(endpoint).orElse("…"));
      default -> formatByName(call);
    };
  }

  private static String formatByName(TracedCall call) {
    String method = getMethodName(call);
    Optional<String> table = findTable(call.getRequest());
    String command = TABLE_COMMANDS.get(method.toLowerCase(Locale.ROOT).replace("async", ""));
    return command != null && table.isPresent()
        ? command + " " + table.get()
        : method + "(" + table.orElse("…") + ")";
  }

  private static String getMethodName(TracedCall call) {
    return call.getSite()
        .map(CallSite::apiMethod)
        .filter(name -> !name.isEmpty())
        .orElse(call.getRpcName());
  }

  /** Returns the first table that a protobuf value names, at any depth. */
  private static Optional<String> findTable(Object value) {
    return switch (value) {
      case HBaseProtos.TableName name -> Optional.of(quoteTable(name));
      case HBaseProtos.RegionSpecifier region ->
          Optional.of(region.getValue().toStringUtf8())
              .filter(name -> name.contains(","))
              .map(name -> quoteName(name.substring(0, name.indexOf(','))));
      case Message message -> findTable(message.getAllFields().values());
      case Collection<?> elements ->
          elements.stream().flatMap(element -> findTable(element).stream()).findFirst();
      default -> Optional.empty();
    };
  }

  private static String formatSchema(HBaseProtos.TableSchema schema) {
    return Stream.concat(
            Stream.of(quoteTable(schema.getTableName())),
            schema.getColumnFamiliesList().stream().map(AdminNotation::formatFamily))
        .collect(Collectors.joining(", "));
  }

  /** Shows only the attributes that differ from their defaults. */
  private static String formatFamily(HBaseProtos.ColumnFamilySchema family) {
    Map<String, String> defaults = ColumnFamilyDescriptorBuilder.getDefaultValues();
    String name = Literals.quote(family.getName().toByteArray());
    String attributes =
        family.getAttributesList().stream()
            .map(pair -> Map.entry(pair.getFirst().toStringUtf8(), pair.getSecond().toStringUtf8()))
            .filter(entry -> !entry.getValue().equalsIgnoreCase(defaults.get(entry.getKey())))
            .sorted(Map.Entry.comparingByKey())
            .map(entry ->
                ", %s => %s"
                    .formatted(
                        entry.getKey(),
                        entry.getValue().matches("\\d+|true|false")
                            ? entry.getValue()
                            : "'" + entry.getValue() + "'"))
            .collect(Collectors.joining());
    return attributes.isEmpty() ? name : "{NAME => " + name + attributes + "}";
  }

  private static String quoteTable(HBaseProtos.TableName name) {
    return Literals.quoteTable(ProtobufUtil.toTableName(name));
  }
}
