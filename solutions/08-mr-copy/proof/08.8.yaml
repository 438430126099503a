mistakes:
  - belief: Containers have what the driver has
    edits:
      - replace: TableMapReduceUtil.addDependencyJars(job);
        with: ""
    says: must ship HBase's jars to its containers
  - belief: addDependencyJars ships the mapper
    edits:
      - replace: job.setJarByClass(ShippedCopy.class);
        with: ""
    says: does not ship its own jar
  - belief: addDependencyJars finds every library
    edits:
      - replace: TableMapReduceUtil.addDependencyJarsForClasses(job.getConfiguration(), CSVFormat.class);
        with: ""
    says: does not detect the libraries
