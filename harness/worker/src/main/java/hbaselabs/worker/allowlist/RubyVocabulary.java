package hbaselabs.worker.allowlist;

import java.util.Set;
import java.util.regex.Pattern;

/** The names that a graded script for HBase's shell may use. */
final class RubyVocabulary {
  private static final String TABLE_COMMANDS =
      """
      append count delete deleteall describe disable drop enable get get_counter get_splits incr put
      scan
      """;

  /** What may be called with arguments and without a receiver. */
  static final Set<String> COMMANDS =
      parseWords(
          TABLE_COMMANDS
              + """
              alter alter_async alter_namespace alter_status clone_snapshot compact create
              create_namespace delete_snapshot desc describe_namespace disable_all drop_all
              drop_namespace enable_all exists flush get_table help is_disabled is_enabled list
              list_namespace list_namespace_tables list_regions list_snapshots locate_region
              major_compact restore_snapshot snapshot split status truncate truncate_preserve
              exit format loop p print printf puts quit raise rand sleep sprintf
              """);

  /** None of these takes a method's name as an argument, as {@code inject} and {@code send} do. */
  static final Set<String> METHODS =
      parseWords(
          TABLE_COMMANDS
              + """
              all? any? b bytes chars chomp chr compact concat downcase downto dup each each_char
              each_index each_pair each_slice each_with_index empty? encode end_with? even? fetch
              filter find find_all first flat_map flatten force_encoding freeze grep gsub include?
              index inspect join key? keys last length ljust map collect match match? max merge
              message min nil? now odd? ord pack push reject reverse reverse_each rjust select size
              slice sort sort_by split start_with? step strip sub sum take times to_a to_f to_h to_i
              to_java_bytes to_s uniq unpack unpack1 upcase upto values with_index zero? zip
              add addFilter getBytes setFilterIfMissing setLatestVersionOnly toBytes toBytesBinary
              toInt toLong toString toStringBinary valueOf
              """);

  /** The keywords that an expression follows. */
  static final Set<String> KEYWORDS =
      parseWords(
          """
          and begin break case do else elsif ensure for if in next not or rescue then unless until
          when while
          """);

  /** Rejected even where they look like variables. */
  static final Set<String> RESTRICTED_WORDS =
      parseWords(
          """
          alias binding class com debug def defined? fork irb java javax module new_binding org
          return self super undef yield __END__
          """);

  static final Pattern CLASS =
      Pattern.compile(
          """
          (?x) (org\\.apache\\.hadoop\\.hbase\\.(filter\\.|util\\.)?)?
          ( [A-Z][A-Za-z]*(Filter|Comparator) | FilterList | Bytes | CompareOperator )
          | CompareOp | Operator | Array | Hash | Integer | String | Time | StandardError | RuntimeError
          """);

  /** The shell's option names and the script's own constants. */
  static final Pattern CONSTANT = Pattern.compile("[A-Z][A-Z0-9_]*");

  /** Ruby's own upper-case constants, and the options that name code. */
  static final Pattern RESTRICTED_CONSTANT =
      Pattern.compile(
          "ARG[FV]|BEGIN|END|CGI|DATA|ENV(_JAVA)?|ERB|FFI|GC|IO|IRB|JSON|PP|URI|YAML|STD(IN|OUT|ERR)"
              + "|J?RUBY.*|TOPLEVEL_BINDING|COPROCESSOR|FORMATTER_CLASS|SPLITS_FILE");

  private RubyVocabulary() {}

  private static Set<String> parseWords(String text) {
    return Set.of(text.strip().split("\\s+"));
  }
}
