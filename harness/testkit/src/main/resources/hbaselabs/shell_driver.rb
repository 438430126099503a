# Starts HBase's shell for hbaselabs.testkit.internal.shell.HBaseShell, instead of the shell's own
# jar-bootstrap.rb, which needs the IRB of an older Ruby.

require 'java'
require 'rubygems/deprecate'

if defined?(Gem::Specification)
  require 'irb'
else
  # The shell requires IRB, which is a gem, but a script never uses it.
  $LOADED_FEATURES.push('irb.rb', 'irb/workspace.rb')
end

# The trace command needs HTrace, which HBase no longer has.
$LOADED_FEATURES.push('shell/commands/trace.rb')
module Shell
  module Commands
    Trace = nil
  end
end

# The shell keeps state on these objects, which JRuby warns of unless it is told.
java.util.regex.Matcher.__persistent__ = true

# user_permission calls this method, which JRuby no longer has.
org.apache.hadoop.hbase.security.access.Permission.alias_method(:java_kind_of?, :kind_of?)

require 'hbase_constants'
require 'hbase_shell'

Shell.commands.delete('trace')
Shell.command_groups['tools'].values_at(:commands, :command_names).each { _1.delete('trace') }

module HBaseLabs
  HBaseShell = Java::HbaselabsTestkitInternalShell::HBaseShell
  Deadline = Java::HbaselabsTestkitInternalProcess::Deadline

  # Substitutes another namespace for the default one.
  module Namespace
    class << self
      attr_accessor :current

      def add_to(table)
        table.sub(/\A(default:|(?!.*:))/, "#{current}:")
      end

      def remove_from(text)
        text.gsub(/\b#{Regexp.escape(current)}:/, '')
      end

      def default?
        current == 'default'
      end
    end
    self.current = 'default'

    # Every command creates its TableName with this method.
    module Naming
      def valueOf(*parts)
        return super unless parts in [String]

        super(Namespace.add_to(parts.first))
      end
    end
    org.apache.hadoop.hbase.TableName.singleton_class.prepend(Naming)

    module Listing
      def list(regex = '.*')
        return super if Namespace.default?

        pattern = java.util.regex.Pattern.compile(regex)
        super("#{Namespace.current}:.*")
          .map { Namespace.remove_from(_1) }
          .select { pattern.matcher(_1).matches }
      end
    end
    Hbase::Admin.prepend(Listing)
  end

  # `alter` sleeps for a second after each poll of the regions, even when they are all done.
  module ShortSleep
    private def sleep(_seconds) = super(0.02)
  end
  Hbase::Admin.prepend(ShortSleep)

  # The shell evaluates the converter in a column such as 'f:q:c(CODE).toInt', and reads the file
  # that an option names. A script can compute these strings, so no check of its text finds them.
  module GradingRestrictions
    def self.check(allowed, subject)
      raise ArgumentError, "#{subject} is outside the grader's allowlist" unless allowed
    end

    module Converters
      def convert_bytes(bytes, converter_class = nil, converter_method = nil)
        check_converter(converter_class, converter_method)
        super
      end

      def convert_bytes_with_position(bytes, offset, length, converter_class, converter_method)
        check_converter(converter_class, converter_method)
        super
      end

      private def check_converter(class_name, method_name)
        GradingRestrictions.check(
          [nil, 'Bytes', 'org.apache.hadoop.hbase.util.Bytes'].include?(class_name) &&
            (method_name.nil? || /\Ato[A-Z][A-Za-z]*\z/.match?(method_name)),
          "The converter #{class_name}.#{method_name}"
        )
      end
    end

    module Creation
      def create(table_name, *options)
        GradingRestrictions.check(options.flatten.grep(Hash).none? { _1.key?('SPLITS_FILE') }, 'SPLITS_FILE')
        super
      end
    end

    if Java::HbaselabsTestkitInternalConfig::GradingMode.isEnabled
      Hbase::Table.prepend(Converters)
      Hbase::Admin.prepend(Creation)
    end
  end

  # An exception from a server was created in another thread, so its own backtrace has no script.
  module FailedCommand
    class << self
      attr_accessor :callers
    end

    def internal_command(...)
      FailedCommand.callers = caller
      super.tap { FailedCommand.callers = nil }
    end
  end
  Shell::Shell.prepend(FailedCommand)

  # Reduces an error to its first line, without package names and JRuby's internals.
  module Errors
    REMOVED_PATTERNS = [
      /\A\S+:\d+: /, # a syntax error's location
      /\A\S+RemoteWithExtrasException\S+ /,
      /\b([a-z]+\.)+(?=\w+(Exception|Error))/,
      / in region .*/,
      /(#<Class:#<)?HBaseLabs::Receiver(:0x\h+>>)?::/,
      / for (an instance of |#<)HBaseLabs::Receiver.*/
    ].freeze

    def self.format_message(error)
      message = error.is_a?(java.lang.Throwable) ? error.toString : error.message
      REMOVED_PATTERNS.reduce(message.scrub.lines.first.to_s.strip) { |rest, pattern| rest.gsub(pattern, '') }
    end
  end

  # The object whose methods are the shell's commands.
  class Receiver
    # Has no variables of its own, since the script would see them.
    def evaluate(...) = instance_eval(...)

    def new_binding = binding

    # HBase's guide uses this older name.
    def import(...) = java_import(...)
  end

  # Shows neither the nil that most commands return, nor a backtrace.
  module TerseIrb
    def output_value(...)
      super unless context.last_value.nil?
    end

    def handle_exception(error) = puts("ERROR: #{Errors.format_message(error)}")
  end

  class Driver
    include HBaseShell::Driver

    # Not a StandardError, so that a script's `rescue` does not catch it.
    class ScriptTimeout < Exception; end

    def runScript(name, text, context)
      Namespace.current = context.namespace
      FailedCommand.callers = nil
      redirect_output(context.output) do
        with_shell(context.configuration, interactive: false) do |receiver|
          restore_globals { with_timeout(context.timeout) { receiver.evaluate(text, name, 1) } }
        end
      end
      nil
    rescue SystemExit => e
      build_error(e, name, "The script exited with status #{e.status}.") unless e.success?
    rescue Exception, java.lang.Throwable => e
      build_error(e, name, Errors.format_message(e))
    end

    def interact(configuration, namespace, history_file)
      Namespace.current = namespace
      with_shell(configuration, interactive: true) do |receiver, shell|
        configure_irb(history_file)
        shell.print_banner
        IRB::Irb.new(IRB::WorkSpace.new(receiver.new_binding)).run
      end
    rescue SystemExit
      nil
    end

    private

    def with_shell(configuration, interactive:)
      hbase = Hbase::Hbase.new(configuration)
      shell = Shell::Shell.new(hbase, interactive)
      receiver = Receiver.new
      shell.export_all(receiver)
      yield receiver, shell
    ensure
      hbase&.shutdown
    end

    def redirect_output(stream)
      saved = [$stdin, $stdout, $stderr]
      $stdout = $stderr = stream.to_io(autoclose: false).tap { _1.sync = true }
      File.open(File::NULL) do |empty_input|
        $stdin = empty_input
        yield
      end
    ensure
      $stdin, $stdout, $stderr = saved
    end

    # Everything else that a script defines belongs to its receiver, and is discarded with it.
    def restore_globals
      variables = global_variables
      constants = Object.constants
      yield
    ensure
      (@script_variables ||= []).concat(global_variables - variables).each { eval("#{_1} = nil") }
      (Object.constants - constants)
        .select { !Object.autoload?(_1) && Object.const_get(_1).to_s.start_with?('Java::') }
        .each { Object.send(:remove_const, _1) }
    end

    def with_timeout(timeout)
      script = Thread.current
      timer = timeout && Thread.new do
        deadline = Deadline.after(timeout)
        sleep 0.1 until deadline.isExpired
        script.raise(ScriptTimeout, "Timed out after #{timeout.toSeconds} seconds. Look for a loop that never ends.")
      end
      yield
    ensure
      timer&.kill
    end

    def build_error(error, name, message)
      locations = [*error.backtrace, *(error.message if error.is_a?(SyntaxError)), *FailedCommand.callers]
      line = locations.filter_map { _1[/(?:\A|\()#{Regexp.escape(name)}:(\d+)/, 1] }.first
      HBaseShell::ScriptError.new(line.to_i, Namespace.remove_from(message))
    end

    def configure_irb(history_file)
      IRB.setup(nil, argv: %w[-f --noautocomplete --no-pager])
      IRB.conf[:PROMPT][:HBASE] = {
        PROMPT_I: 'hbase:%03n> ', PROMPT_S: 'hbase:%03n%l ', PROMPT_C: 'hbase:%03n* ',
        RETURN: "=> %s\n"
      }
      IRB.conf.update(PROMPT_MODE: :HBASE, HISTORY_FILE: history_file)
      IRB.conf[:SAVE_HISTORY] = false unless history_file
      IRB::Irb.prepend(TerseIrb)
    end
  end
end
