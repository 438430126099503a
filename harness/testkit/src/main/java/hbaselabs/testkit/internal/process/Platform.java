package hbaselabs.testkit.internal.process;

/** The operating system, by the property that Hadoop also reads. */
public final class Platform {
  public static final boolean IS_WINDOWS = System.getProperty("os.name").startsWith("Windows");

  private Platform() {}

  /** Returns the message for a {@code feature} that Windows lacks, with the way to get it. */
  public static String describeWslAlternative(String feature) {
    return feature
        + ", which Windows has only in WSL2. Run `wsl --install` in PowerShell, then install Java 25"
        + " and Maven 3.10 there, and use the labs from that terminal.";
  }
}
