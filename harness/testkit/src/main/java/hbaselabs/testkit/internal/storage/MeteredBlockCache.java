package hbaselabs.testkit.internal.storage;

import hbaselabs.testkit.internal.metering.StorageMeter;
import hbaselabs.testkit.internal.support.ClientProxy;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import org.apache.hadoop.hbase.io.hfile.BlockCache;
import org.apache.hadoop.hbase.io.hfile.BlockCacheKey;
import org.apache.hadoop.hbase.io.hfile.BlockType;
import org.apache.hadoop.hbase.io.hfile.Cacheable;
import org.jspecify.annotations.Nullable;

/**
 * The server's own block cache, with each lookup of a data block counted. It is a proxy because the
 * interface differs between versions of HBase.
 */
record MeteredBlockCache(BlockCache cache) implements InvocationHandler {
  static BlockCache wrapCache(BlockCache cache) {
    return ClientProxy.ofInterface(BlockCache.class, new MeteredBlockCache(cache));
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
    Object result = ClientProxy.invoke(cache, method, arguments);
    // After a miss, HBase repeats the lookup under a lock, with this flag set.
    if (method.getName().equals("getBlock") && !(boolean) arguments[2]) {
      recordLookup((BlockCacheKey) arguments[0], (Cacheable) result);
    }
    return result;
  }

  /** A key has no type when a scanner asks for whichever block is next, normally one of data. */
  private static void recordLookup(BlockCacheKey key, @Nullable Cacheable block) {
    BlockType type = block == null ? key.getBlockType() : block.getBlockType();
    if (type == null || type.isData()) {
      StorageMeter.findCurrentReads()
          .ifPresent(reads -> reads.recordDataBlock(key.getHfileName(), block != null));
    }
  }
}
