package hbaselabs.cli.io;

import java.nio.file.Path;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The shared JSON mapper. A missing property is an error, so a truncated record is never accepted.
 */
public final class Json {
  public static final JsonMapper MAPPER =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .build();

  private Json() {}

  /**
   * Reads a stored file whose format is in its {@code version} property.
   *
   * @throws CommandException if that version is higher than {@code maxVersion}
   * @throws JacksonException if the file is corrupt, or has no version
   */
  public static JsonNode readVersionedFile(Path file, int maxVersion) {
    JsonNode json = MAPPER.readTree(file);
    if (json.required("version").asInt() > maxVersion) {
      throw CommandException.forNewerFormat(file);
    }
    return json;
  }
}
