package hbaselabs.worker.standalone;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import hbaselabs.testkit.internal.shell.HBaseShell;
import hbaselabs.worker.protocol.ExampleRequest;
import hbaselabs.worker.protocol.ExampleRequest.Reply;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.NamespaceDescriptor;
import org.jspecify.annotations.Nullable;

/**
 * Resets the tables, and runs the shell's and Hive's examples, for {@code ./lab verify}. It reads
 * an {@link ExampleRequest} from each line of standard input, and prints each reply as a line.
 */
public final class ExampleMain {
  private static final Duration SCRIPT_TIMEOUT = Duration.ofMinutes(2);
  private static final String SEPARATOR = "\u001e";

  /**
   * Evaluates Base64-encoded commands, and prints results and errors, as the shell's prompt does.
   */
  private static final String PROMPT_SCRIPT =
      """
      @shell.interactive = true
      prompt_binding = new_binding
      %w[@commands@].each do |command|
        begin
          value = prompt_binding.eval(command.unpack1('m').force_encoding('UTF-8'))
          puts "=> #{value.inspect}" unless value.nil?
        rescue StandardError, ScriptError, java.lang.Throwable => e
          puts "ERROR: #{HBaseLabs::Errors.format_message(e)}"
        end
        print "\\x1e"
      end
      """;

  private final Configuration configuration;
  private final ClusterResetter resetter;
  private @Nullable HBaseShell shell;
  private @Nullable HivePrompt hive;

  private ExampleMain(Configuration configuration, List<String> selectors) throws IOException {
    this.configuration = configuration;
    resetter = new ClusterResetter(configuration, selectors);
  }

  /** The arguments are those of {@link ClusterClient}. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    PrintStream replies = System.out;
    System.setOut(System.err);
    String tempDirectory = System.getProperty("java.io.tmpdir");
    ClusterClient.prepareJvm();
    // JRuby needs its temporary files until exit, so they go where the CLI deletes them later.
    System.setProperty("java.io.tmpdir", tempDirectory);
    var server =
        new ExampleMain(
            ClusterClient.connect(arguments[0], arguments[1]), List.of(arguments[1].split(",")));
    var mapper = new ObjectMapper();
    var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      Reply reply;
      try {
        reply = server.handleRequest(mapper.readValue(line, ExampleRequest.class));
      } catch (IOException | RuntimeException e) {
        reply = new Reply(List.of(), ClusterClient.EXIT_NOT_READY, e.toString());
      }
      replies.writeBytes(mapper.writeValueAsBytes(reply));
      replies.println();
    }
    System.exit(0);
  }

  private Reply handleRequest(ExampleRequest request) throws IOException, InterruptedException {
    var buffer = new ByteArrayOutputStream();
    var out = new PrintStream(buffer, true, UTF_8);
    List<String> inputs = request.inputs();
    Path toolsDirectory = Path.of(request.toolsDirectory());
    int exitCode =
        switch (request.action()) {
          case RESET -> {
            resetter.resetCluster(inputs);
            yield 0;
          }
          case SHELL_SCRIPT -> runShell(toolsDirectory, inputs.getFirst(), out);
          case SHELL_PROMPT -> runShell(toolsDirectory, buildPromptScript(inputs), out);
          case HIVE_SCRIPT -> startHive(toolsDirectory).runScript(inputs.getFirst(), out, out);
          case HIVE_PROMPT -> {
            HivePrompt prompt = startHive(toolsDirectory);
            for (String input : inputs) {
              var _ = prompt.runInput(input, out);
              out.print(SEPARATOR);
            }
            yield 0;
          }
        };
    return new Reply(List.of(buffer.toString(UTF_8).split(SEPARATOR, -1)), exitCode, null);
  }

  private static String buildPromptScript(List<String> commands) {
    return PROMPT_SCRIPT.replace(
        "@commands@",
        commands.stream()
            .map(command -> Base64.getEncoder().encodeToString((command + "\n").getBytes(UTF_8)))
            .collect(Collectors.joining(" ")));
  }

  private int runShell(Path toolsDirectory, String script, PrintStream out) throws IOException {
    if (shell == null) {
      shell = HBaseShell.start(toolsDirectory);
    }
    var context =
        new HBaseShell.ScriptContext(
            configuration, NamespaceDescriptor.DEFAULT_NAMESPACE_NAME_STR, out, SCRIPT_TIMEOUT);
    return ShellMain.runScript(shell, script, context, out);
  }

  private HivePrompt startHive(Path toolsDirectory) throws IOException {
    if (hive == null) {
      hive = new HivePrompt(toolsDirectory);
    }
    hive.startSession(configuration);
    return hive;
  }
}
