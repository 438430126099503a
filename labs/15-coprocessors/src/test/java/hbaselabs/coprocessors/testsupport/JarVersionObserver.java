package hbaselabs.coprocessors.testsupport;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellBuilderFactory;
import org.apache.hadoop.hbase.CellBuilderType;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.coprocessor.ObserverContext;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessor;
import org.apache.hadoop.hbase.coprocessor.RegionCoprocessorEnvironment;
import org.apache.hadoop.hbase.coprocessor.RegionObserver;
import org.apache.hadoop.hbase.util.Bytes;

/** An observer that answers every Get with the version of the jar that it was loaded from. */
public final class JarVersionObserver implements RegionCoprocessor, RegionObserver {
  public static final String VERSION_RESOURCE = "version.txt";

  @Override
  public Optional<RegionObserver> getRegionObserver() {
    return Optional.of(this);
  }

  @Override
  public void postGetOp(
      ObserverContext<RegionCoprocessorEnvironment> context, Get get, List<Cell> result)
      throws IOException {
    try (InputStream version = getClass().getClassLoader().getResourceAsStream(VERSION_RESOURCE)) {
      result.clear();
      result.add(
          CellBuilderFactory.create(CellBuilderType.DEEP_COPY)
              .setRow(get.getRow())
              .setType(Cell.Type.Put)
              .setValue(version == null ? Bytes.toBytes("not from a jar") : version.readAllBytes())
              .build());
    }
  }
}
