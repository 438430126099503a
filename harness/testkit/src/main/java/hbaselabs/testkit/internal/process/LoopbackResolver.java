package hbaselabs.testkit.internal.process;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.net.spi.InetAddressResolver;
import java.net.spi.InetAddressResolverProvider;
import java.util.stream.Stream;

/**
 * Resolves the local host name to loopback. Hadoop looks it up often, and on a laptop it may
 * resolve slowly, to a public address, or not at all. That name and {@code localhost} resolve to
 * IPv4 even with {@code java.net.preferIPv6Addresses}, since Hadoop cannot parse IPv6 addresses.
 */
public final class LoopbackResolver extends InetAddressResolverProvider {
  /** Called by the JDK's service loader. */
  public LoopbackResolver() {}

  @Override
  public InetAddressResolver get(Configuration configuration) {
    InetAddressResolver builtin = configuration.builtinResolver();
    return new InetAddressResolver() {
      @Override
      public Stream<InetAddress> lookupByName(String host, LookupPolicy policy)
          throws UnknownHostException {
        return host.equalsIgnoreCase("localhost")
                || host.equalsIgnoreCase(configuration.lookupLocalHostName())
            ? Stream.of(InetAddress.getByAddress("localhost", new byte[] {127, 0, 0, 1}))
            : builtin.lookupByName(host, policy);
      }

      @Override
      public String lookupByAddress(byte[] address) throws UnknownHostException {
        return InetAddress.getByAddress(address).isLoopbackAddress()
            ? "localhost"
            : builtin.lookupByAddress(address);
      }
    };
  }

  @Override
  public String name() {
    return "loopback";
  }
}
