package hbaselabs.testkit.internal.rules;

/** The lessons that rules refer to. */
enum Lesson {
  BYTES("00-start"),
  ADMIN("01-admin"),
  CRUD("02-crud"),
  SCANS("03-scans"),
  FILTERS("04-filters"),
  PAGING("05-paging"),
  MR_IMPORT("06-mr-import"),
  MR_EXPORT("07-mr-export"),
  MR_COPY("08-mr-copy"),
  BULK_LOAD("09-bulk-load"),
  VERSIONS("10-versions"),
  ATOMIC("11-atomic"),
  ROW_KEYS("12-row-keys"),
  SCHEMA("13-schema"),
  THROUGHPUT("14-throughput"),
  COPROCESSORS("15-coprocessors"),
  OPERATIONS("16-operations"),
  SHELL("17-shell"),
  HIVE("18-hive"),
  ARCHITECTURE("20-architecture"),
  STORAGE("21-storage"),
  SHARED_CLUSTER("22-shared-cluster"),
  SOCIAL_FEED("23-social-feed");

  private final String labId;

  Lesson(String labId) {
    this.labId = labId;
  }

  String getPath() {
    return "labs/" + labId + "/README.md";
  }
}
