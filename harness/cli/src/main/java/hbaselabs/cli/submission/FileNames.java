package hbaselabs.cli.submission;

import hbaselabs.cli.io.ArchiveEntry;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a path in an upload says about its file. */
final class FileNames {
  /** Hidden files, and what operating systems, browsers, Office and developers' tools add. */
  private static final Pattern SYSTEM_FILE =
      Pattern.compile(
          "(?i)^\\.|(^|/)(\\.|~\\$)[^/]*$|Zone\\.Identifier(:\\$DATA)?$"
              + "|(^|/)(__MACOSX|node_modules|\\$RECYCLE\\.BIN|Thumbs\\.db|desktop\\.ini|Icon\\r)(/|$)"
              + "|/\\.(git|github|svn|hg|lab|idea|vscode|history|metadata|settings|mvn|m2|gradle"
              + "|venv|cache|trash[^/]*)/");

  /** The kit's own code has copies of the skeletons, and sample submissions. */
  private static final Pattern NOT_STUDENT_DIRECTORY =
      Pattern.compile(
          "(^|/)(harness/(cli|worker|testkit|skeletons|benchmark)|datasets/src|out/production"
              + "|target/(classes|test-classes|generated-sources|lab|solutions|archive))/");

  private static final Pattern TARGET_DIRECTORY = Pattern.compile("(?<=^|/)target/");
  private static final Pattern ARCHIVE_EXTENSION =
      Pattern.compile(
          "(?i)\\.(zipx?|7z|rar|tar(\\.(gz|bz2|xz|zst))?|tgz|tbz2?|txz|z01|(zip|7z)\\.\\d{3})$");

  /** These formats are zip files too. */
  private static final Pattern DOCUMENT_EXTENSION =
      Pattern.compile("(?i)\\.(docx|xlsx|pptx|od[tsp]|pages|key|xmind|vsdx|jar|war)$");

  private static final Pattern SOURCE_CONTAINER =
      Pattern.compile("(?i)\\.(jar|txt|patch|diff|bundle|(java|rb|hql)\\.\\w+)$");

  private static final String BACKUP_SUFFIX = "\\.(bak|backup|orig|old|save|tmp)|~";
  private static final Pattern SOURCE_EXTENSION =
      Pattern.compile("(?i)\\.(java|rb|hql|sh)(" + BACKUP_SUFFIX + "|\\.txt|\\.\\d+)?$");

  /** Such as Explorer's {@code A - Copy.java}, but not a browser's {@code A (1).java}. */
  private static final Pattern BACKUP_NAME =
      Pattern.compile(
          "(?iu)^copy (\\(\\d+\\) )?of |([ _.(-](copy|copie|copia|cópia|kopie|копия|bak|backup|old|orig)"
              + "|副本|拷贝|备份|コピー|복사본)[ \\d()]{0,8}\\.\\w+$|("
              + BACKUP_SUFFIX
              + ")$");

  private FileNames() {}

  /** An invalid entry is never ignored, so that its upload reports it. */
  static boolean isSystemFile(ArchiveEntry entry) {
    return entry.kind() != ArchiveEntry.Kind.PATH_TRAVERSAL
        && SYSTEM_FILE.matcher(entry.name()).find();
  }

  /** A directory named {@code target} is Maven's only beside a POM: elsewhere it is a package. */
  static boolean isKitOrBuildOutput(String path, Set<String> allPaths) {
    return NOT_STUDENT_DIRECTORY.matcher(path).find()
        || TARGET_DIRECTORY
            .matcher(path)
            .results()
            .anyMatch(match ->
                allPaths.contains(path.substring(0, match.start()) + "pom.xml")
                    && path.indexOf("/src/main/", match.start()) < 0);
  }

  static boolean hasArchiveExtension(String name) {
    return ARCHIVE_EXTENSION.matcher(name).find();
  }

  /** Whether a file that is not searched for answers, such as a jar, could still hold them. */
  static boolean couldHoldSources(String path) {
    return !path.contains("/src/test/")
        && (hasArchiveExtension(path) || SOURCE_CONTAINER.matcher(path).find());
  }

  static boolean hasDocumentExtension(String name) {
    return DOCUMENT_EXTENSION.matcher(name).find();
  }

  /** Returns {@code java} for {@code A.java} and {@code A.java.txt}, and empty for other files. */
  static String getSourceExtension(String name) {
    Matcher extension = SOURCE_EXTENSION.matcher(name);
    return extension.find() ? extension.group(1).toLowerCase(Locale.ROOT) : "";
  }

  static boolean isBackup(String fileName) {
    return BACKUP_NAME.matcher(fileName).find();
  }

  /** Keeps what follows the dot in a name such as {@code li.ming}. */
  static String removeExtension(String fileName) {
    Matcher archive = ARCHIVE_EXTENSION.matcher(fileName);
    return archive.find()
        ? fileName.substring(0, archive.start())
        : fileName.replaceFirst("\\.\\p{Alpha}\\p{Alnum}{0,4}$", "");
  }
}
