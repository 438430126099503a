package sums;

public final class Negative {
  public static int of(int number) {
    // BEGIN 01.3
    return -number;
    // END 01.3
  }
}
