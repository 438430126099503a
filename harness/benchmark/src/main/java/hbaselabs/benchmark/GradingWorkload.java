package hbaselabs.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A class to grade. Each submission leaves a different task unsolved, which is the worst case. */
final class GradingWorkload {
  /** The duration and peak memory of one run. */
  record Result(double seconds, ResidentMemory.Peak memory) {}

  private static final int FIRST_STUDENT_ID = 100_000;

  private final Checkout checkout;
  private final List<String> labs;
  private final Path directory;
  private final Path rosterFile;

  GradingWorkload(Checkout solved, List<String> labs, int studentCount)
      throws IOException, InterruptedException {
    checkout = solved;
    directory = Files.createDirectory(checkout.resolve("../class-of-" + studentCount));
    this.labs = labs;
    List<Path> files = new ArrayList<>();
    for (String lab : labs) {
      files.addAll(checkout.findTaskFiles(lab).values());
    }
    List<String> rosterLines = new ArrayList<>(List.of("id"));
    for (int student = 0; student < studentCount; student++) {
      String id = String.valueOf(FIRST_STUDENT_ID + student);
      rosterLines.add(id);
      Path file = files.get(student % files.size());
      byte[] solution = Files.readAllBytes(file);
      checkout.timeCommand("git", "checkout", "-q", "--", file.toString());
      for (String lab : labs) {
        Path copy = Files.createDirectories(directory.resolve(id + "/" + lab));
        checkout.timeCommand("cp", "-R", "labs/" + lab + "/src", copy.toString());
      }
      Files.write(file, solution);
    }
    rosterFile = Files.write(Path.of(directory + ".csv"), rosterLines);
  }

  Result measureGrading() throws IOException, InterruptedException {
    Path output = Path.of(directory + ".log");
    long start = System.nanoTime();
    Process grader =
        checkout
            .buildCommand(
                "./lab",
                "grade",
                directory.toString(),
                "--out=" + directory + "-grades",
                "--roster=" + rosterFile,
                "--labs=" + String.join(",", labs))
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    ResidentMemory.Peak memory = ResidentMemory.measurePeak(grader);
    if (grader.exitValue() != 0) {
      throw new IOException("grade failed:\n" + Files.readString(output));
    }
    return new Result((System.nanoTime() - start) / 1e9, memory);
  }
}
