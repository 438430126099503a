mistakes:
  - belief: yarn jar knows where HBase is
    edits:
      - replace: HADOOP_CLASSPATH=$(hbase mapredcp) yarn
        with: yarn
    says: "ClassNotFoundException: org.apache.hadoop.hbase.client.Scan"
  - belief: A shell variable reaches the commands that follow
    edits:
      - replace: $(hbase mapredcp) yarn
        with: $(hbase mapredcp); yarn
    says: environment variable HADOOP_CLASSPATH
  - belief: The paths of class files in a jar do not matter
    edits:
      - replace: -C "$CLASSES" .
        with: '"$CLASSES"'
    says: must match its package
alternatives:
  - route: A main class in the manifest, and all of HBase's class path, as in the classic tutorials
    edits:
      - with: |
          jar cfe job.jar hbaselabs.mrcopy.PlainCopy -C "$CLASSES" hbaselabs
          export HADOOP_CLASSPATH=`hbase classpath`
          hadoop jar job.jar "$1" "$2"
