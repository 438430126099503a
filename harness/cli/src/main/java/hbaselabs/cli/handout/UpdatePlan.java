package hbaselabs.cli.handout;

import hbaselabs.cli.course.PomModules;
import hbaselabs.cli.io.FileContents;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The state that an update leads to.
 *
 * @param manifest the new manifest
 * @param files the new contents of the files that may change
 */
record UpdatePlan(HandoutManifest manifest, SortedMap<String, FileContents> files) {
  private static final String POM = "pom.xml";
  private static final Pattern LAB_FILE =
      Pattern.compile("(labs|harness/skeletons|solutions)/([^/]+)/.*");

  /**
   * Takes every file of {@code archive}, and keeps the labs, solutions and artifacts that it lacks.
   */
  static UpdatePlan ofNewerHandout(HandoutManifest current, HandoutArchive archive)
      throws IOException {
    HandoutManifest incoming = archive.manifest();
    List<String> labIds = mergeLabIds(current, incoming);
    SortedMap<String, FileContents> files = new TreeMap<>(archive.files());
    FileContents pom = files.get(POM);
    if (pom != null) {
      files.put(POM, FileContents.of(replaceLabs(pom.readAllBytes(), labIds)));
    }
    HandoutManifest merged = HandoutManifest.of(incoming.createdAt(), labIds, files);
    current
        .digests()
        .forEach((path, digest) -> {
          // A handout may contain only this week's labs.
          if (isSolution(path)
              || OfflineRepository.contains(path)
              || findLabId(path).filter(id -> !incoming.labIds().contains(id)).isPresent()) {
            merged.digests().putIfAbsent(path, digest);
          }
        });
    return new UpdatePlan(merged, files);
  }

  /**
   * Takes only the labs, solutions and artifacts that {@code current} lacks, so that nothing is
   * downgraded.
   */
  static UpdatePlan ofOlderHandout(HandoutManifest current, HandoutArchive archive, Path courseRoot)
      throws IOException {
    List<String> labIds = mergeLabIds(current, archive.manifest());
    List<String> solvedLabIds =
        current.digests().keySet().stream()
            .filter(UpdatePlan::isSolution)
            .flatMap(path -> findLabId(path).stream())
            .toList();
    SortedMap<String, FileContents> files = new TreeMap<>(archive.files());
    files
        .keySet()
        .removeIf(path ->
            current.digests().containsKey(path)
                || findLabId(path)
                    .map((isSolution(path) ? solvedLabIds : current.labIds())::contains)
                    .orElse(!OfflineRepository.contains(path)));
    HandoutManifest merged = HandoutManifest.of(current.createdAt(), labIds, files);
    merged.digests().putAll(current.digests());
    if (!labIds.equals(current.labIds())) {
      byte[] pom = Files.readAllBytes(courseRoot.resolve(POM));
      byte[] newPom = replaceLabs(pom, labIds);
      files.put(POM, FileContents.of(newPom));
      // An edited POM keeps its old digest, so that it still counts as edited. An interrupted
      // update may have added the labs already.
      if (DigestUtils.sha256Hex(replaceLabs(pom, current.labIds()))
          .equals(current.digests().get(POM))) {
        merged.digests().put(POM, DigestUtils.sha256Hex(newPom));
      }
    }
    return new UpdatePlan(merged, files);
  }

  private static List<String> mergeLabIds(HandoutManifest current, HandoutManifest incoming) {
    return Stream.concat(current.labIds().stream(), incoming.labIds().stream())
        .distinct()
        .sorted()
        .toList();
  }

  private static byte[] replaceLabs(byte[] pom, List<String> labIds) {
    return PomModules.replaceLabs(new String(pom, StandardCharsets.UTF_8), labIds)
        .getBytes(StandardCharsets.UTF_8);
  }

  private static boolean isSolution(String path) {
    return path.startsWith("solutions/");
  }

  private static Optional<String> findLabId(String path) {
    Matcher matcher = LAB_FILE.matcher(path);
    return matcher.matches() ? Optional.of(matcher.group(2)) : Optional.empty();
  }
}
