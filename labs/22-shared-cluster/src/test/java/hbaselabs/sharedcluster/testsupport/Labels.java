package hbaselabs.sharedcluster.testsupport;

import hbaselabs.testkit.Sandbox;
import hbaselabs.testkit.servers.Await;
import hbaselabs.testkit.servers.TestUser;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.function.Failable;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.security.visibility.VisibilityClient;
import org.apache.hadoop.hbase.security.visibility.VisibilityLabelsCache;

/**
 * One test's visibility labels. HBase cannot delete a label, so each name has the sandbox's as a
 * prefix. The region server's cache learns of a change through ZooKeeper, and is in this JVM.
 */
public final class Labels {
  private final Connection superuser;
  private final String prefix;

  /** Defines a label for each of {@code shortNames}, and waits until the server knows them. */
  public Labels(Sandbox hbase, List<String> shortNames) throws IOException {
    superuser = hbase.admin().getConnection();
    prefix = hbase.namespace() + "_";
    List<String> names = getNames(shortNames);
    Failable.run(() -> VisibilityClient.addLabels(superuser, names.toArray(String[]::new)));
    Await.cluster(
        "the region server knows the labels",
        () ->
            names.stream().allMatch(name -> VisibilityLabelsCache.get().getLabelOrdinal(name) > 0));
  }

  public String getName(String shortName) {
    return prefix + shortName;
  }

  public List<String> getNames(List<String> shortNames) {
    return shortNames.stream().map(this::getName).toList();
  }

  public void authorize(TestUser user, List<String> shortNames) {
    String[] names = getNames(shortNames).toArray(String[]::new);
    Failable.run(() -> VisibilityClient.setAuths(superuser, names, user.getName()));
  }

  /** Returns when the region server's cache has the authorizations that are stored for the user. */
  public void awaitPropagation(TestUser user) throws IOException {
    List<String> stored =
        Failable.get(() -> VisibilityClient.getAuths(superuser, user.getName()))
            .getAuthList()
            .stream()
            .map(name -> name.toStringUtf8())
            .toList();
    Await.cluster(
        "the region server knows the authorizations of " + user.getName(),
        () ->
            Set.copyOf(VisibilityLabelsCache.get().getUserAuths(user.getName()))
                .equals(Set.copyOf(stored)));
  }
}
