package sums;

public final class Twice {
  public static int of(int number) {
    // BEGIN 01.1
    return number * 2;
    // END 01.1
  }
}
