package hbaselabs.testkit.internal.cluster;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.http.FilterContainer;
import org.apache.hadoop.http.FilterInitializer;
import org.apache.hadoop.http.HttpServer2;
import org.eclipse.jetty.server.handler.HandlerCollection;

/**
 * Removes the web applications from HDFS's HTTP servers, which take a fifth of the start-up time.
 * No property disables them, but a filter initializer receives each server before it starts.
 */
public final class WebAppRemover extends FilterInitializer {
  /** Called by Hadoop. */
  public WebAppRemover() {}

  @Override
  public void initFilter(FilterContainer server, Configuration configuration) {
    ((HttpServer2) server).getWebAppContext().getServer().setHandler(new HandlerCollection());
  }
}
